import { drawSequence } from "../../renderer/games/simon/rules/game";
import { openStopped } from "../support/clock";
import { spiral } from "../support/files";
import { glassOf } from "../support/glass";
import { button, centreOf, expect, openId, openLevel, slide, status, steps, test } from "../support/page";
import { corridor, elbow } from "../support/roll";
import { rollTheElbow } from "../support/roll-page";
import { holdTray, takeUpTilt } from "../support/tilt";

const middle = { x: 500, y: 400 };
const palm = 60;

test("a finger drags Roll's tray between a thumb that came before it and one that comes after", async ({
  page,
}) => {
  await openLevel(page, elbow);
  await expect(status(page)).toContainText("to roll");
  const glass = await glassOf(page);
  await glass.put({ x: 60, y: 500 });
  const finger = await glass.put(middle);
  const thumb = await glass.put({ x: 900, y: 600 });
  let last = [0, 0];
  await rollTheElbow(page, async (x, y) => {
    await finger.moveBy(50 * (x - last[0]), 50 * (y - last[1]));
    await thumb.moveBy(4, 4);
    last = [x, y];
  });
});

test("a thumb that rolls about and a palm that slides leave Roll to tilt", async ({ page }) => {
  await openLevel(page, corridor);
  const hold = await holdTray(page);
  const glass = await glassOf(page);
  await (await glass.put({ x: 200, y: 500 })).moveBy(-16, 0);
  await (await glass.put(middle, palm)).moveBy(-120, 0);
  await expect(status(page)).toHaveText("Tip the tablet to roll.");
  await hold(12, 0);
  await expect(status(page)).toContainText("Finished");
});

test("swipes cross the maze while a thumb slides about beside the board", async ({ page }) => {
  await openLevel(page, spiral);
  await expect(status(page)).toContainText("moves left");
  const glass = await glassOf(page);
  await (await glass.put({ x: 1240, y: 700 })).moveBy(0, -40);
  await slide(page, "RDLU", async (letter) => {
    const finger = await glass.put(middle);
    await finger.moveBy(80 * steps[letter][0], 80 * steps[letter][1]);
    await finger.lift();
  });
  await expect(status(page)).toHaveText("Level solved in 4 moves");
});

test("neither a thumb that has rested on Back nor a palm leaves a game, and a tap counts though a thumb lands during it", async ({
  page,
}) => {
  await openId(page, "maze:campaign:1-01");
  const glass = await glassOf(page);
  const back = await centreOf(button(page, "Back"));
  await (await glass.put(back, palm)).lift();
  const other = await glass.put(middle);
  const thumb = await glass.put(back);
  glass.wait(3);
  await thumb.lift();
  await other.lift();

  const finger = await glass.put(await centreOf(button(page, "Pause")));
  await glass.put({ x: 60, y: 500 });
  await finger.lift();
  await expect(button(page, "Resume")).toBeVisible();
  await expect(page).toHaveURL(/play$/);
});

test("a thumb that rests on the keypad types nothing, and taps beside it do", async ({ page }) => {
  await openId(page, "code:classic:a");
  const glass = await glassOf(page);
  const thumb = await glass.put(await centreOf(button(page, "9")));
  for (const key of ["1", "2", "3", "4"]) await (await glass.put(await centreOf(button(page, key)))).lift();
  glass.wait(3);
  await thumb.lift();
  await button(page, "Enter").tap();
  await expect(status(page)).toContainText(/^1 \w+, 2 \w+, 3 \w+, 4 /);
});

test("while tilt plays Simon Says a thumb may rest on a pad, and the mouse takes over", async ({ page }) => {
  await openId(page, "simon:classic:a");
  const hold = await takeUpTilt(page);
  const [due] = drawSequence({ mode: "classic", seed: "a" }, 1);
  await expect(status(page)).toHaveText("Level 1. Your turn");
  const glass = await glassOf(page);
  await glass.put(await centreOf(page.locator(".pad").nth((due + 1) % 4)));
  await hold(due % 2 ? 8 : -8, due > 1 ? 8 : -8);
  await expect(status(page)).toHaveText("Level 2. Your turn");
  await page.locator(".pad").nth(due).click();
  await expect(button(page, "Use tilt")).toBeVisible();
});

for (const [width, height] of [
  [1280, 800],
  [800, 1280],
])
  test(`no turning zone of Light Cycles is near a button of the bar, at ${width}×${height}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await openStopped(page, "cycles:classic-small-fast-open-1-person-person:a");
    await page.locator(".stage").tap();
    await expect(page.locator(".zones")).toHaveCount(2);
    const edges = (selector, side) =>
      page
        .locator(selector)
        .evaluateAll((all, name) => all.map((each) => each.getBoundingClientRect()[name]), side);
    const gap =
      Math.min(...(await edges(".zones .button", "top"))) -
      Math.max(...(await edges(".bar .button", "bottom")));
    expect(gap).toBeGreaterThanOrEqual(24);
  });
