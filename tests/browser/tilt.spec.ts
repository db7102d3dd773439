import { drawSequence } from "../../renderer/games/simon/rules/game";
import { spiral } from "../support/files";
import { button, expect, openId, openLevel, slide, status, test } from "../support/page";
import { orientationSensor, takeUpTilt, tipper } from "../support/tilt";

test("a level begun with the last tip still held spends no move, and steers", async ({ page }) => {
  await openId(page, "maze:campaign:1-01");
  const hold = await orientationSensor(page);
  await hold(0, 35);
  await button(page, "Use tilt").click();
  await slide(page, "RU", tipper(page, hold));
  await button(page, "Next level").click();
  await expect(page.getByText("press Recentre to play in this pose")).toBeVisible();

  await hold(0, 35);
  await page.locator(".bead:not(.over)").waitFor();
  await expect(status(page)).toHaveText("6 moves left");
  await slide(page, "R", tipper(page, hold));
});

test("a mirrored sensor is calibrated from the game, and then steers true", async ({ page }) => {
  await openLevel(page, spiral);
  const sensor = await orientationSensor(page);
  const hold = (right, down) => sensor(-right, down);
  await hold(0, 35);
  await button(page, "Use tilt").click();
  await button(page, "Wrong way? Calibrate").click();
  await expect(page.getByText("Tip right")).toBeVisible();
  await hold(12, 35);
  await expect(page.getByText("tip towards you")).toBeVisible();
  await hold(0, 47);
  await expect(page.getByText("Calibrated.")).toBeVisible();

  await slide(page, "RDLU", tipper(page, hold));
  await expect(status(page)).toHaveText("Level solved in 4 moves");
});

test("tipping towards a pad's corner presses it in Simon Says", async ({ page }) => {
  await openId(page, "simon:classic:a");
  const hold = await takeUpTilt(page);
  const sequence = drawSequence({ mode: "classic", seed: "a" }, 2);
  for (const level of [1, 2]) {
    await expect(status(page)).toHaveText(`Level ${level}. Your turn`);
    for (const pad of sequence.slice(0, level)) {
      await hold(pad % 2 ? 8 : -8, pad > 1 ? 8 : -8);
      await page.locator(".bead.over").waitFor();
      await hold(0, 0);
      await page.locator(".bead:not(.over)").waitFor();
    }
  }
  await expect(status(page)).toContainText("Level 3.");
});

test("a lone rider steers by tilt", async ({ page }) => {
  await openId(page, "cycles:classic-large-slow-open-1-person-easy:a");
  const hold = await takeUpTilt(page);
  await expect(status(page)).toHaveText("Round 1. Go");
  for (const [right, down] of [
    [0, -12],
    [-12, 0],
    [0, 12],
    [12, 0],
  ]) {
    await hold(right, down);
    await page.waitForFunction(
      ([x, y]) => {
        const bead = document.querySelector(".bead");
        return bead.cx.baseVal.value * x + bead.cy.baseVal.value * y > 400;
      },
      [right, down],
    );
  }
  // Round in a loop it meets its own wall. Straight on, its wall would be 60 cells or more.
  await expect(status(page)).toContainText("Orange wins");
  expect(Number(/Wall (\d+)/.exec(await page.locator(".gauges li").first().textContent())[1])).toBeLessThan(
    45,
  );
});
