import { drawSequence } from "../../renderer/games/simon/rules/game";
import { spiral } from "../support/files";
import { button, expect, openId, openLevel, slide, status, test } from "../support/page";
import { corridor } from "../support/roll";
import { holdTray, orientationSensor, rest, takeUpTilt, tipper, turnScreen } from "../support/tilt";

test("a level begun with the last tip still held spends no move, and steers @thorough", async ({ page }) => {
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

test("a calibration asks for a held tip to be levelled, and its slow last tip is no move", async ({
  page,
}) => {
  await openLevel(page, spiral);
  const hold = await takeUpTilt(page);
  await slide(page, "R", () => hold(12, 0));
  await button(page, "Wrong way? Calibrate").click();
  await expect(page.getByText("Level out first.")).toBeVisible();
  await hold(0, 0);
  await expect(page.getByText("Tip right")).toBeVisible();
  await hold(12, 0);
  await expect(page.getByText("tip towards you")).toBeVisible();
  await hold(0, 0);
  for (let degrees = 0.5; degrees <= 11; degrees += 0.5) {
    await hold(0, degrees);
    await page.waitForTimeout(20);
  }
  await expect(page.getByText("Calibrated.")).toBeVisible();
  await rest(page);
  await expect(status(page)).toContainText("4 moves left");
});

test.describe("in a browser on Linux", () => {
  test.use({ userAgent: "Mozilla/5.0 (X11; Linux x86_64) Chrome/140.0.0.0" });

  test("the first tip leads to the calibration, after which an inverted sensor steers true", async ({
    page,
  }) => {
    await openLevel(page, corridor);
    const tray = await holdTray(page);
    const hold = (right, down) => tray(-right, -down);
    await hold(12, 0);
    await expect(page.getByText("Level out first.")).toBeVisible();
    await hold(0, 0);
    await expect(page.getByText("Tip right")).toBeVisible();
    await hold(12, 0);
    await expect(page.getByText("tip towards you")).toBeVisible();
    await hold(0, 12);
    await expect(status(page)).toHaveText("Hold the tablet level to start.");
    await hold(0, 0);
    await expect(status(page)).toHaveText("Tip the tablet to roll.");
    await hold(12, 0);
    await expect(status(page)).toContainText("Finished");
  });
});

test("No thanks in the maze leaves Roll to tilt, and the Pause card takes it back", async ({ page }) => {
  await openLevel(page, spiral);
  const hold = await orientationSensor(page);
  await hold(0, 35);
  await button(page, "No thanks").click();
  await openLevel(page, corridor);
  await expect(status(page)).toHaveText("Tip the tablet to roll.");
  await openId(page, "maze:campaign:1-01");
  await button(page, "Pause").click();
  await button(page, "Tilt Off").click();
  await button(page, "Resume").click();
  await expect(button(page, "Recentre")).toBeVisible();
});

test("Roll goes on from a pause in the new grip, and tells of a screen that has turned", async ({ page }) => {
  await openLevel(page, "kind: roll\nBBBBBBBBB\nBO.P...GB\nBBBBBBBBB");
  const hold = await holdTray(page);
  await hold(-10, 0);
  await expect(status(page)).toHaveText("Apple 1 of 1.");
  await button(page, "Pause").click();
  await hold(20, 10);
  await button(page, "Resume").click();
  // At 20° the ball would be at the flag by then.
  const clock = page.locator(".roll-gauges strong");
  const later = Number(await clock.textContent()) + 2.5;
  await expect.poll(async () => Number(await clock.textContent())).toBeGreaterThan(later);
  await turnScreen(page, 90);
  await expect(page.getByText("The screen turned.")).toBeVisible();
});

test("a coarse sensor is measured in Settings, and Roll says so once", async ({ page }) => {
  await page.goto("/#/settings/tilt");
  const hold = await orientationSensor(page);
  await expect(async () => {
    for (const down of [35, 40.7]) {
      await hold(0, down);
      await page.waitForTimeout(50);
    }
    expect(await page.getByText("too coarse for Roll").isVisible()).toBe(true);
  }).toPass({ intervals: [0] });
  await page
    .context()
    .grantPermissions(["clipboard-read", "clipboard-write", "accelerometer", "gyroscope", "magnetometer"]);
  await button(page, "Copy sensor report").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/"hertz":[\d.]+,"stepDegrees":5\.7/);
  const notice = page.getByRole("region", { name: "Notices" }).getByText("too coarse for Roll");
  await openLevel(page, corridor);
  await expect(notice).toBeVisible();
  await openLevel(page, corridor);
  await expect(status(page)).toHaveText("Tip the tablet to roll.");
  await expect(notice).toBeHidden();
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
