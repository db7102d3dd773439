import { setTimeout as delay } from "node:timers/promises";
import { scratchFolder } from "../support/files";
import { compare, games, launch, launchBlank, openId, press } from "./harness";
import { installProbes, memoryMb, percentile, startMs } from "./probes";
import { tenYearProfile } from "./profiles";

/** The saves are written in order, so a read that follows a move returns when that move is on the disk. */
async function saveMs({ page }) {
  await openId(page, "maze:campaign:1-04");
  await press(page, "ArrowRight", 700);
  const times = [];
  for (let move = 0; move < 20; move++) {
    await delay(40);
    times.push(
      await page.evaluate(`(async () => {
      const start = performance.now();
      dispatchEvent(new KeyboardEvent("keydown", { code: "${move % 2 ? "KeyY" : "KeyZ"}" }));
      await tiltcade.request("readSaves", { owner: "nobody" });
      return performance.now() - start;
    })()`),
    );
  }
  return times;
}

export async function measureStarts() {
  const kinds = { blank: scratchFolder(), empty: scratchFolder(), old: tenYearProfile() };
  const [starts, saves] = [
    { blank: [], empty: [], old: [] },
    { empty: [], old: [] },
  ];
  for (let run = 0; run < 12; run++) {
    for (const [kind, home] of Object.entries(kinds)) {
      const running = await (kind === "blank" ? launchBlank(home) : launch(".", home));
      // The first run only fills the caches.
      if (run > 0) starts[kind].push(await startMs(running, kind !== "blank"));
      if (run >= 10 && kind !== "blank") saves[kind].push(...(await saveMs(running)));
      await running.quit();
    }
  }
  const [blank, empty, old] = Object.values(starts).map((times) => percentile(times, 0.5));
  compare("Start until a card answers a press", empty, blank, "ms", "≤ 1.2");
  compare("Start after ten years, against an empty profile", old, empty, "ms", "≤ 1.2");
  compare(
    "Saving a move after ten years",
    percentile(saves.old, 0.5),
    percentile(saves.empty, 0.5),
    "ms",
    "≤ 1.2",
  );
  return blank;
}

export async function measureMemoryAndEntry(blankMb, blankStartMs) {
  for (const game of games) {
    const times = [];
    for (const isLast of [false, false, true]) {
      const running = await launch(".");
      // Long enough for the launcher to have painted its covers.
      await delay(2500);
      if (isLast && game === "maze")
        compare("Memory at the launcher", await memoryMb(running), blankMb, "MB", "≤ 1.25");
      await installProbes(running.page);
      times.push(await running.page.evaluate(`probe.enter("${game}")`));
      if (isLast) {
        await delay(3000);
        compare(`Memory in ${game}`, await memoryMb(running), blankMb, "MB", "≤ 1.5");
      }
      await running.quit();
    }
    compare(`Card and Play to the first frame: ${game}`, percentile(times, 0.5), blankStartMs, "ms", "≤ 0.5");
  }
}
