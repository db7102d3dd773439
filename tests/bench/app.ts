import { spawnSync } from "node:child_process";
import { setTimeout as delay } from "node:timers/promises";
import { hasDisplay } from "../../cli/desktop";
import { measureFirstVisit } from "./first-visit";
import { launchBlank, rows } from "./harness";
import { measureLeaks, measureLevelLists, measureSoak } from "./memory";
import { measurePlay, measureRolling, measureTiltLag } from "./play";
import { framesPerSecond, memoryMb } from "./probes";
import { measureMemoryAndEntry, measureStarts } from "./start";
import { measureUploads } from "./uploads";

if (!hasDisplay()) {
  process.exit(
    spawnSync(
      "xvfb-run",
      ["-a", "-s", "-screen 0 1920x1440x24", process.execPath, ...process.execArgv, ...process.argv.slice(1)],
      { stdio: "inherit" },
    ).status,
  );
}

async function measureBlank() {
  const blank = await launchBlank();
  await delay(1000);
  const mb = await memoryMb(blank);
  await blank.page.evaluate("document.body.animate({ marginLeft: ['0px', '500px'] }, 9000)");
  const fps = await framesPerSecond(blank.page, 3000);
  await blank.quit();
  return { mb, fps };
}

const parts = {
  start: async () => measureMemoryAndEntry((await measureBlank()).mb, await measureStarts()),
  play: async () => measurePlay((await measureBlank()).fps),
  roll: async () => measureRolling((await measureBlank()).fps),
  tilt: measureTiltLag,
  uploads: measureUploads,
  leaks: measureLeaks,
  levels: measureLevelLists,
  visit: measureFirstVisit,
  soak: measureSoak,
};
const wanted =
  process.argv.length > 2
    ? process.argv.slice(2)
    : ["start", "play", "roll", "tilt", "uploads", "leaks", "levels", "visit"];
const unknown = wanted.find((part) => !Object.hasOwn(parts, part));
if (unknown) throw new Error(`There is no part "${unknown}". Choose among ${Object.keys(parts).join(", ")}.`);
for (const part of wanted) {
  await parts[part]();
  console.table(rows.splice(0));
}
