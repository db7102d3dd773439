import { openStopped, runUntil, runUntilVisible, stopClock } from "../support/clock";
import { plugInGamepad } from "../support/gamepad";
import { button, centreOf, expect, status, test } from "../support/page";

const riders = ["Cyan", "Orange", "Pink", "Lime"];

for (const [width, height] of [
  [1280, 800],
  [800, 1280],
]) {
  test(`at ${width}×${height}, four people ride by touch within four taps each, on half the screen`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.clock.install();
    await page.goto("/");
    await page.getByText("Light Cycles").tap();
    await button(page, "Together").tap({ delay: 400 });
    const cards = [];
    for (const rider of riders) {
      await button(page, `Join as ${rider}`).tap();
      cards.push(await centreOf(button(page, `Join as ${rider}`)));
    }
    await stopClock(page);
    await button(page, "Start").tap();
    await runUntil(page, "Round 1. Go");

    const field = await page.locator(".stage").boundingBox();
    const cell = Math.min(
      Math.max(field.width, field.height) / 63.2,
      Math.min(field.width, field.height) / 37.2,
    );
    expect(62 * 36 * cell ** 2).toBeGreaterThan((width * height) / 2);
    const quarter = ({ x, y }) => [x < width / 2, y < height / 2];
    for (const [seat, rider] of riders.entries())
      expect(quarter(await centreOf(button(page, `${rider} turn left`))), rider).toEqual(
        quarter(cards[seat]),
      );

    // Three lefts ride into the rider's own wall.
    for (let turn = 0; turn < 3; turn++) {
      await button(page, "Pink turn left").tap();
      await page.clock.runFor(130);
    }
    await runUntil(page, "Pink is out");
  });
}

test("a key and a gamepad each take a seat, and the choice is remembered", async ({ page }) => {
  await page.goto("/#/cycles/together");
  await button(page, "Classic").click();
  await page.keyboard.press("KeyU");
  await (
    await plugInGamepad(page)
  )("X");
  await page.reload();
  await expect(page.getByRole("button", { pressed: true })).toHaveText([/Player 1/, /Pink/, "Classic"]);
});

test("a win against the first rival survives a restart, and opens the second", async ({ page }) => {
  await openStopped(page, "cycles:career-pip:SEED");
  await runUntil(page, "Cyan wins the match", 100);
  await page.clock.resume();
  await page.goto("/#/cycles");
  await page.reload();
  await button(page, "Career").click();
  await expect(page.getByRole("listitem")).toHaveCount(12);
  await button(page, "Ride Pip's cycle").click();
  await page.getByRole("listitem").filter({ hasText: "Moth" }).getByRole("button", { name: "Play" }).click();
  await expect(status(page)).toContainText("Round 1");
});

test("Frenzy ends within a minute, and its replay shows the score", async ({ page }) => {
  await openStopped(page, "cycles:frenzy-small-normal-open-1-person-hard-medium:a");
  await runUntilVisible(page, button(page, "Skip"));
  await page.clock.runFor(500);
  await page.keyboard.press("KeyW");
  await runUntilVisible(page, button(page, "Rematch"));
  await page.clock.resume();
  await page.goto("/#/cycles/replay/frenzy/last");
  await expect(page.locator(".replay-scores")).toContainText("Cyan 0");
  await button(page, "Next round").click();
  await expect(status(page)).toContainText("Round");
});
