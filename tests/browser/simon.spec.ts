import { openStopped, runUntilVisible, stopClock } from "../support/clock";
import { idOnScreen } from "../support/code";
import { activate, button, expect, openId, pressWithPen, status, test } from "../support/page";
import { recordSimon, simonPlayer } from "../support/simon";

async function open(page, mode, device = "keyboard") {
  await openStopped(page, `simon:${mode}:a`);
  return simonPlayer(page, mode.split("-")[0], device);
}

test("Classic by touch: a mistake ends it, and anything starts over", async ({ page }) => {
  const player = await open(page, "classic", "touch");
  await player.rounds(3);
  await player.failAt(4);
  await expect(status(page)).toContainText("Game over at level 4");
  await runUntilVisible(page, button(page, "New game"));
  await button(page, "Blue").tap();
  await player.until("Level 1.");
  await page.goto("/#/records/simon");
  await expect(page.getByRole("row", { name: /^Classic 1 0 / })).toBeVisible();
});

test("Circuit board by keyboard: lost, then won at ten @thorough", async ({ page }) => {
  const player = await open(page, "board", "keyboard");
  await player.press(1);
  await player.failAt(1);
  await expect(page.locator(".lcd")).toContainText(":(");
  await activate(page, "Reset", "keyboard");
  await expect(page.locator(".lcd")).toContainText("Press C to start");
  await page.clock.resume();
  await openId(page, "simon:board:a");
  await player.press(1);
  await player.rounds(10);
  await expect(page.locator(".lcd")).toContainText(":)");
});

test("1978 by keyboard: won at eight, lost by waiting, and the longest is recited @thorough", async ({
  page,
}) => {
  // A sequence that is opened by its ID is not kept as the longest.
  await page.clock.install();
  await page.goto("/#/simon");
  for (const name of ["1978", "1978", "8"]) await button(page, name).click();
  await stopClock(page);
  await button(page, "Start").press("Enter");
  await runUntilVisible(page, page.locator(".stage canvas"), 20);
  await page.keyboard.press("Escape");
  const [, , seed] = (await page.locator(".game-id").textContent()).split(":");
  await page.keyboard.press("Escape");
  const player = simonPlayer(page, "1978", "keyboard", seed);
  await player.rounds(8);
  await runUntilVisible(page, button(page, "New game"));
  await expect(status(page)).toContainText("You win");
  await activate(page, "New game", "keyboard");
  await player.until("Game over");
  await page.clock.runFor(3000);
  await expect(button(page, "Longest")).toBeVisible();
  await expect(page.locator(".pad[aria-pressed=true]")).toHaveCount(0);
  await recordSimon(page);
  await activate(page, "Longest", "keyboard");
  await page.clock.runFor(6000);
  expect(await page.evaluate(() => seen.filter((each) => !each.endsWith("|")).length)).toBe(8);
});

test("Party by touch: a step is added, and the last one in wins", async ({ page }) => {
  const player = await open(page, "party-2", "touch");
  await activate(page, "Ready", "touch");
  await player.rounds(1);
  await player.press(3);
  await runUntilVisible(page, button(page, "Ready"));
  await activate(page, "Ready", "touch");
  await player.failAt(2);
  await expect(status(page)).toContainText("Player 1 wins");
});

test("presses during playback do nothing, and playback waits for the last press to go dark", async ({
  page,
}) => {
  const player = await open(page, "classic");
  await recordSimon(page);
  await player.until("Level 1. Your turn");
  await pressWithPen(page, button(page, "Red"));
  await page.keyboard.press("KeyQ");
  await expect(button(page, "Green").locator(".refused")).toBeVisible();
  await page.clock.runFor(400);
  await page.keyboard.press("KeyQ");
  await page.clock.runFor(3000);
  const seen = await page.evaluate(() => window.seen);
  expect(
    seen.slice(seen.indexOf("Level 1. Your turn|Red")).filter((each) => each !== "Level 1. Your turn|"),
  ).toEqual([
    "Level 1. Your turn|Red",
    "Level 2. Watch|",
    expect.stringMatching(/^Level 2. Watch\|\w+$/),
    "Level 2. Your turn|",
  ]);
});

test("a pen press counts once, and losing focus starts the round again", async ({ page }) => {
  const player = await open(page, "classic");
  await player.rounds(2);
  await player.until("Level 3. Your turn");
  await pressWithPen(page, button(page, "Red"));
  await expect(page.getByRole("img", { name: "1 of 3 repeated" })).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await button(page, "Resume").click();
  await expect(page.getByRole("img", { name: "0 of 3 repeated" })).toBeVisible();
  await expect(status(page)).toHaveText("The round starts again. Level 3. Watch");
});

test("a tap alone starts the game, and its very first tone is heard", async ({ page }) => {
  await page.addInitScript(() => {
    const { connect } = DynamicsCompressorNode.prototype;
    DynamicsCompressorNode.prototype.connect = function (destination) {
      // The tone goes round an echo for good, so that a busy page cannot miss it.
      const echo = connect.call(this, new DelayNode(this.context, { delayTime: 0.5 }));
      const ear = new AnalyserNode(this.context, { fftSize: 32768, smoothingTimeConstant: 0 });
      echo.connect(new GainNode(this.context)).connect(echo).connect(ear);
      window.loudestPitch = () => {
        const levels = new Float32Array(ear.frequencyBinCount);
        ear.getFloatFrequencyData(levels);
        const loudest = Math.max(...levels);
        return loudest > -55 ? (levels.indexOf(loudest) * this.context.sampleRate) / ear.fftSize : 0;
      };
      return connect.call(this, destination);
    };
  });
  await page.goto("/#/simon");
  await recordSimon(page);
  await button(page, "Play").tap();
  await expect(status(page)).toHaveText("Level 1. Your turn");
  const shown = await page.evaluate(() => seen.find((each) => !each.endsWith("|")).split("|")[1]);
  const hertz = { Green: 415, Red: 310, Yellow: 252, Blue: 209 }[shown];
  await expect
    .poll(async () => Math.abs((await page.evaluate(() => loudestPitch())) - hertz))
    .toBeLessThan(8);
});

test("a window that turns tall pauses the game", async ({ page }) => {
  const player = await open(page, "classic");
  await player.until("Level 1. Your turn");
  await page.setViewportSize({ width: 800, height: 1280 });
  await expect(button(page, "Resume")).toBeVisible();
});

test("the longest ending fits a tall window", async ({ page }) => {
  await page.setViewportSize({ width: 600, height: 960 });
  const player = await open(page, "1978-8");
  await player.until("Time ran out");
  await runUntilVisible(page, button(page, "Menu"));
  await expect.poll(() => page.locator(".panel").evaluate((el) => el.scrollHeight - el.clientHeight)).toBe(0);
});

test("a daily starts over as practice of the same sequence @thorough", async ({ page }) => {
  await page.goto("/#/daily");
  await button(page, "Play: Simon Says").click();
  const id = await idOnScreen(page);
  await expect(async () => {
    await page.keyboard.press("KeyQ");
    await expect(status(page)).toContainText("Game over", { timeout: 100 });
  }).toPass({ intervals: [100] });
  await expect(button(page, "Retry")).toBeVisible();
  await button(page, "Retry").click();
  await expect(status(page)).toContainText("Level 1.");
  expect(await idOnScreen(page)).toBe(id);
});
