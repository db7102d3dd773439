import { setTimeout as delay } from "node:timers/promises";
import { busyCourseId } from "./busy-course";
import { compare, launch, openId, press, rows } from "./harness";
import { audioStates, framesPerSecond, installProbes, percentile } from "./probes";
import { halfFullArena } from "./profiles";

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

export async function measurePlay(blankFps) {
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

export async function measureRolling(blankFps) {
  const { page, quit } = await launch(".");
  await openId(page, busyCourseId);
  const rates = [];
  for (let run = 0; run < 5; run++) {
    await page.keyboard.down("ArrowRight");
    await delay(1000);
    rates.push(await framesPerSecond(page, 3000));
    await page.keyboard.up("ArrowRight");
    await press(page, "r", 500);
  }
  console.log(`Each run: ${rates.map(Math.round).join(", ")} fps`);
  compare("Frame rate: Roll, scrolling past every toy", percentile(rates, 0.5), blankFps, "fps", "≥ 0.9");
  await quit();
}

/** From rest, the frames between a tip of 12° and the first change in the picture. */
export async function measureTiltLag() {
  const { page, quit } = await launch(".");
  await page.evaluate(`window.gamma = 0;
    window.report = () => dispatchEvent(new DeviceOrientationEvent("deviceorientation", { alpha: 0, beta: 35, gamma }));
    setInterval(report, 16);`);
  await openId(page, "roll:course:1-02");
  const counts = [];
  for (let tip = 0; tip < 7; tip++) {
    // The flag and the hedgehog come to rest first.
    await delay(5000);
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
