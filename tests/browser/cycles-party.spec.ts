import { decide } from "../../renderer/games/cycles/riders/decide";
import { skills } from "../../renderer/games/cycles/riders/skills";
import { openStopped, runUntil, runUntilVisible, stopClock } from "../support/clock";
import { plugInGamepad } from "../support/gamepad";
import { arrows, button, centreOf, expect, status, test } from "../support/page";

const riders = ["Cyan", "Orange", "Pink", "Lime"];

for (const [width, height] of [
  [1280, 800],
  [800, 1280],
]) {
  test(`at ${width}×${height}, four people ride by touch within four taps each, on most of the screen`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.clock.install();
    await page.goto("/");
    await page.getByText("Light Cycles").tap();
    await button(page, "Together").tap();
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
    expect(62 * 36 * cell ** 2).toBeGreaterThan(width * height * 0.75);
    const quarter = ({ x, y }) => [x < width / 2, y < height / 2];
    for (const [seat, rider] of riders.with(0, "Player 1").entries())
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

/** The board is only drawn, so the test reads it from what the computer's rider is asked. */
function overhearRiders() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    const round = message.argumentList?.[0]?.value?.round;
    if (round)
      window.asked = new Promise((resolve) =>
        this.addEventListener("message", () => resolve(round), { once: true }),
      );
    postMessage.call(this, message, ...rest);
  };
}

/** Steers Cyan by keys to the end of a slow match. Time waits for each of the rival's answers, so every run is alike. */
async function rideWell(page) {
  for (let steered; ;) {
    const [text, round] = await page.evaluate(async () => [
      document.querySelector("[role=status]").textContent,
      await window.asked,
    ]);
    if (text.includes("wins the match")) return;
    const isRacing = text.endsWith("Go");
    const { cell, heading } = round?.riders[0] ?? {};
    if (isRacing && cell !== steered) {
      steered = cell;
      const { direction, fire } = decide(round, 0, skills.hard, () => false);
      if (direction !== heading) await page.keyboard.press(arrows["URDL"[direction]]);
      if (fire) await page.keyboard.press("Period");
    }
    await page.clock.fastForward(80);
  }
}

test("a win against the first rival survives a restart, and opens the second @thorough", async ({ page }) => {
  test.slow();
  await page.addInitScript(overhearRiders);
  await openStopped(page, "cycles:career-pip-s0:a");
  await rideWell(page);
  await expect(status(page)).toContainText("Cyan wins the match");
  await runUntilVisible(page, page.getByRole("heading", { name: "You beat Pip!" }));
  await expect(page.locator(".podium-card")).toContainText(/Played with help.*You have won a cycle/);
  await page.clock.resume();
  await page.goto("/#/cycles");
  await page.reload();
  await button(page, "Career").click();
  await expect(page.getByRole("listitem")).toHaveCount(12);
  await button(page, "Ride Pip's cycle").click();
  await page.getByRole("listitem").filter({ hasText: "Moth" }).getByRole("button", { name: "Play" }).click();
  await expect(status(page)).toContainText("Round 1");
});

test("Frenzy ends within a minute, and its replay shows the score @thorough", async ({ page }) => {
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

test("a Career match that was left is continued from the ladder", async ({ page }) => {
  await openStopped(page, "cycles:career-pip:a");
  await runUntil(page, "Round 1. Go");
  await page.keyboard.press("KeyW");
  await page.clock.runFor(300);
  await button(page, "Back").click();
  await page.clock.resume();
  await button(page, "Continue").click();
  await expect(page).toHaveURL(/#\/cycles\/play/);
  await expect(page.locator(".gauges")).toContainText("Pip");
});

test("a match in Together outlasts a Quick match, and is continued from its lobby", async ({ page }) => {
  await page.clock.install();
  await page.goto("/#/cycles/together");
  for (const rider of ["Cyan", "Orange"]) await button(page, `Join as ${rider}`).tap();
  await stopClock(page);
  await button(page, "Start").tap();
  await runUntil(page, "Round 1. Go");
  await page.clock.runFor(300);
  await button(page, "Back").click();
  await page.goto("/#/cycles");
  await page.clock.resume();
  await button(page, "Quick match").click();
  await expect(status(page)).toContainText("Round 1");
  await page.goto("/#/cycles/together");
  await button(page, "Continue").click();
  await expect(page.locator(".gauges")).toContainText(/Player 1.*Orange/);
});
