import { setTimeout as delay } from "node:timers/promises";
import { compare, games, launch } from "./harness";
import { holdings, installProbes, memoryMb, percentile } from "./probes";
import { keptLevelsProfile, shelfProfile } from "./profiles";
import { soak } from "./soak";

export async function measureLeaks() {
  const { page, quit } = await launch(".");
  await installProbes(page);
  const after = async (visits) => {
    for (let visit = 0; visit < visits; visit++) {
      // Chromium drops a page's navigations beyond 200 in ten seconds.
      await Promise.all([
        page.evaluate(`probe.enter("${games[visit % games.length]}").then(probe.leave)`),
        delay(500),
      ]);
    }
    await delay(4000);
    return holdings(page);
  };
  const [early, late] = [await after(20), await after(180)];
  for (const [what, unit] of [
    ["heap", "kB"],
    ["heap without compiled code", "kB"],
    ["textures", ""],
    ["listeners", ""],
  ])
    compare(`After 200 visits, against 20: ${what}`, late[what], early[what], unit, "≤ 1.05");
  await quit();
}

/** Each run is a fresh process, so that reading and checking the list are part of its time. */
async function compareLists(what, screen, homes) {
  const [few, many] = homes.map((home) => ({ home, ms: [], mb: [] }));
  for (let run = 0; run < 5; run++) {
    for (const { home, ms, mb } of [few, many]) {
      const running = await launch(".", home);
      await delay(2500);
      await installProbes(running.page);
      ms.push(await running.page.evaluate(`probe.showLevels("${screen}")`));
      mb.push(await memoryMb(running));
      await running.quit();
    }
  }
  compare(`${what}: time to show`, percentile(many.ms, 0.5), percentile(few.ms, 0.5), "ms", "≤ 2");
  compare(`${what}: memory`, percentile(many.mb, 0.5), percentile(few.mb, 0.5), "MB", "");
}

export async function measureLevelLists() {
  await compareLists("My levels with 1,000, against 10", "mine", [10, 1000].map(keptLevelsProfile));
  await compareLists("A full shelf of 288 courses, against 10", "shelf", [10, 12 * 24].map(shelfProfile));
}

export async function measureSoak() {
  const { byMinute, stoppedAtMb } = await soak();
  const [early, late] = [byMinute[9] ?? byMinute[0], stoppedAtMb ?? byMinute.at(-1)];
  const when = stoppedAtMb ? `stopped in minute ${byMinute.length}` : "the last minute";
  compare(`Memory under random input: ${when}, against the tenth`, late, early, "MB", "≤ 1.1");
  if (stoppedAtMb || late > 1.1 * early) process.exitCode = 1;
}
