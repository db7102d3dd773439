import { spawnSync } from "node:child_process";
import { setTimeout as delay } from "node:timers/promises";
import { findElectron, hasDisplay } from "../../cli/desktop";
import { scratchFolder } from "../support/files";
import { rawLaunch } from "../support/raw-launch";
import {
  audioStates,
  framesPerSecond,
  holdings,
  installProbes,
  memoryMb,
  percentile,
  startMs,
} from "./probes";
import { halfFullArena, keptLevelsProfile, tenYearProfile } from "./profiles";
import { soak } from "./soak";

if (!hasDisplay()) {
  process.exit(
    spawnSync(
      "xvfb-run",
      ["-a", "-s", "-screen 0 1920x1440x24", process.execPath, ...process.execArgv, ...process.argv.slice(1)],
      { stdio: "inherit" },
    ).status,
  );
}

const electron = findElectron(process.cwd());
const games = ["maze", "simon", "code", "cycles"];
const rows = [];
const launch = (folder, home = scratchFolder()) =>
  rawLaunch(electron, [folder, `--user-data-dir=${home}`], { attachAfterMs: 1200 });
const launchBlank = (home?) => launch("tests/bench/blank-window", home);

function compare(what, value, base, unit, target) {
  rows.push({
    what,
    measured: `${value.toFixed(1)} ${unit}`,
    against: base.toFixed(1),
    ratio: +(value / base).toFixed(2),
    target,
  });
}

async function openId(page, id) {
  await page.evaluate("location.hash = '/maze'");
  await page.getByRole("button", { name: "Game ID" }).click();
  await page.getByRole("textbox").fill(id);
  await page.keyboard.press("Enter");
  const [canvas, startAnyway] = [
    page.locator(".stage canvas"),
    page.getByRole("button", { name: "Start anyway" }),
  ];
  await canvas.or(startAnyway).waitFor();
  if (await startAnyway.isVisible()) {
    // A dialog ignores input for its first moment.
    await delay(600);
    await startAnyway.click();
  }
  await canvas.waitFor();
  await delay(500);
}

async function press(page, keys, gapMs) {
  for (const key of keys.split(" ")) {
    await page.keyboard.press(key);
    await delay(gapMs);
  }
}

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

async function measureStarts() {
  const kinds = { blank: scratchFolder(), empty: scratchFolder(), old: tenYearProfile() };
  const [starts, saves] = [
    { blank: [], empty: [], old: [] },
    { empty: [], old: [] },
  ];
  for (let run = 0; run < 12; run++) {
    for (const [kind, home] of Object.entries(kinds)) {
      const running = await (kind === "blank" ? launchBlank(home) : launch(".", home));
      // The first run only fills the caches.
      if (run > 0) starts[kind].push(await startMs(running));
      if (run >= 10 && kind !== "blank") saves[kind].push(...(await saveMs(running)));
      await running.quit();
    }
  }
  const [blank, empty, old] = Object.values(starts).map((times) => percentile(times, 0.5));
  compare("Start to the launcher", empty, blank, "ms", "≤ 1.15");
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

async function measureMemoryAndEntry(blankMb, blankStartMs) {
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
    compare(`Card and Play to the first frame: ${game}`, percentile(times, 0.5), blankStartMs, "ms", "< 0.4");
  }
}

/** People fire all their shots, which is the most drawing. Experts add the most thinking. */
async function measureCycles(blankFps, kind) {
  const { page, quit } = await launch(".", halfFullArena(kind));
  await delay(2500);
  await page.evaluate("location.hash = '/cycles/play'");
  await page.locator(".countdown").waitFor();
  while (await page.evaluate("Boolean(document.querySelector('.countdown'))")) await delay(50);
  const frameRate = framesPerSecond(page, 3500);
  for (let volley = 0; volley < 7 && kind === "person"; volley++) await press(page, "e . o Numpad9", 100);
  compare(`Frame rate: half-full arena, ${kind} × 4`, await frameRate, blankFps, "fps", "≥ 0.95");
  console.log(`After those frames: ${await page.locator(".gauges").innerText()}`.replace(/\s+/g, " "));
  await quit();
}

async function measurePlay(blankFps) {
  for (const kind of ["person", "expert"]) await measureCycles(blankFps, kind);
  const { page, quit } = await launch(".");
  await installProbes(page);
  const frameRate = async (what, forMs) =>
    compare(`Frame rate: ${what}`, await framesPerSecond(page, forMs), blankFps, "fps", "≥ 0.95");
  const idle = async (what) => {
    await delay(4500);
    const asked = await page.evaluate("probe.asked");
    await delay(2000);
    rows.push({
      what,
      measured: `${(await page.evaluate("probe.asked")) - asked} frames, audio ${await audioStates(page)}`,
      target: "0, suspended",
    });
  };

  await openId(page, "cycles:frenzy-medium-normal-dots-3-medium-hard-hard-medium:a");
  await page.getByText("Round 1. Go").waitFor();
  await delay(17_000);
  await frameRate("Frenzy, four riders, as the walls close", 5000);
  await openId(page, "cycles:arcade-large-normal-open-10-person-person:a");
  await page.getByText("Round 1. Go").waitFor();
  await press(page, "w a", 130);
  const longestFrame = page.evaluate(`new Promise((resolve) => {
  let [last, longest] = [performance.now(), 0];
  const end = last + 5000;
  const look = (now) => { longest = Math.max(longest, now - last); last = now; now < end ? requestAnimationFrame(look) : resolve(longest); };
  requestAnimationFrame(look);
})`);
  await press(page, "s", 0);
  compare(
    "The longest frame from a crash to the next round",
    await longestFrame,
    1000 / blankFps,
    "ms",
    "≤ 50 ms",
  );

  await openId(page, "roll:course:5-06");
  await page.keyboard.down("ArrowRight");
  await page.keyboard.down("ArrowDown");
  await frameRate("Roll, the last course", 2500);
  await page.keyboard.up("ArrowRight");
  await page.keyboard.up("ArrowDown");

  await openId(page, "cycles:arcade:a");
  await page.getByText("Round 1. Go").waitFor();
  await press(page, "Escape", 0);
  await idle("A paused game, untouched");

  await openId(page, "maze:campaign:1-01");
  await press(page, "ArrowRight ArrowUp", 50);
  await frameRate("the maze's slides and confetti", 2200);
  await openId(page, "simon:party-2:a");
  await press(page, "Enter", 1400);
  await press(page, "q", 0);
  await frameRate("Simon's red flash and confetti", 1700);
  await openId(page, "code:classic:a");
  await page.keyboard.type("5552\n");
  await frameRate("the vault opening", 2700);

  await openId(page, "code:classic:b");
  await page.evaluate("probe.presses = []");
  for (let turn = 0; turn < 15; turn++) {
    await press(page, "1", 210);
    await page.getByRole("button", { name: "Delete" }).click({ force: true });
    await delay(210);
  }
  const onKeypad = await page.evaluate("probe.presses");
  await openId(page, "maze:campaign:1-04");
  await page.evaluate("probe.presses = []");
  for (let turn = 0; turn < 15; turn++) await press(page, "ArrowRight z", 210);
  const presses = [...onKeypad, ...(await page.evaluate("probe.presses"))];
  const answered = (100 * presses.filter(({ isNextFrame }) => isNextFrame).length) / presses.length;
  rows.push({
    what: "Presses answered by the next frame",
    measured: `${Math.round(answered)} %, in ${percentile(
      presses.map(({ ms }) => ms),
      0.95,
    ).toFixed(0)} ms at p95`,
    target: "≥ 95 %",
  });
  await page.evaluate("probe.leave()");
  // The music fades after a minute and a half.
  await delay(92_000);
  await idle("The launcher, untouched");
  await quit();
}

/** From rest, the frames between a tip of 12° and the first change in the picture. */
async function measureTiltLag() {
  const { page, quit } = await launch(".");
  await page.evaluate(`window.gamma = 0;
    window.report = () => dispatchEvent(new DeviceOrientationEvent("deviceorientation", { alpha: 0, beta: 0, gamma }));
    setInterval(report, 16);`);
  await openId(page, "roll:course:1-02");
  await page.getByRole("button", { name: "Use tilt" }).click();
  const counts = [];
  for (let tip = 0; tip < 7; tip++) {
    await delay(2000);
    counts.push(
      await page.evaluate(`(async () => {
      const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const picture = () => document.querySelector(".stage canvas").toDataURL("image/jpeg", 0.5);
      const before = picture();
      await frame();
      gamma = 12;
      report();
      let frames = 0;
      do await frame(); while (++frames < 30 && picture() === before);
      gamma = 0;
      return frames;
    })()`),
    );
    await press(page, "r", 0);
  }
  rows.push({
    what: "Roll: frames from a tip to the picture",
    measured: counts.join(" "),
    target: "≤ 2, plus the filter's 35 ms",
  });
  await quit();
}

async function measureLeaks() {
  const { page, quit } = await launch(".");
  await installProbes(page);
  const after = async (visits) => {
    for (let visit = 0; visit < visits; visit++) {
      // Chromium drops a page's navigations beyond 200 in ten seconds.
      await Promise.all([page.evaluate(`probe.enter("${games[visit % 4]}").then(probe.leave)`), delay(500)]);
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
async function measureMyLevels() {
  const [few, many] = [10, 1000].map((count) => ({ home: keptLevelsProfile(count), ms: [], mb: [] }));
  for (let run = 0; run < 5; run++) {
    for (const { home, ms, mb } of [few, many]) {
      const running = await launch(".", home);
      await delay(2500);
      await installProbes(running.page);
      ms.push(await running.page.evaluate("probe.showMyLevels()"));
      mb.push(await memoryMb(running));
      await running.quit();
    }
  }
  const what = "My levels with 1,000, against 10";
  compare(`${what}: time to show`, percentile(many.ms, 0.5), percentile(few.ms, 0.5), "ms", "≤ 2");
  compare(`${what}: memory`, percentile(many.mb, 0.5), percentile(few.mb, 0.5), "MB", "");
}

async function measureSoak() {
  const { byMinute, stoppedAtMb } = await soak();
  const [early, late] = [byMinute[1] ?? byMinute[0], stoppedAtMb ?? byMinute.at(-1)];
  const when = stoppedAtMb ? `stopped in minute ${byMinute.length}` : "the tenth minute";
  compare(`Memory under random input: ${when}, against the second`, late, early, "MB", "≤ 1.15");
  if (stoppedAtMb || late > 1.15 * early) process.exitCode = 1;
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
  tilt: measureTiltLag,
  leaks: measureLeaks,
  levels: measureMyLevels,
  soak: measureSoak,
};
const wanted = process.argv.length > 2 ? process.argv.slice(2) : ["start", "play", "tilt", "leaks", "levels"];
const unknown = wanted.find((part) => !Object.hasOwn(parts, part));
if (unknown) throw new Error(`There is no part "${unknown}". Choose among ${Object.keys(parts).join(", ")}.`);
for (const part of wanted) {
  await parts[part]();
  console.table(rows.splice(0));
}
