import { expect, status, typeId } from "./page";

// A timed game never waits for a slow machine, so its tests stop the page's clock and move it on themselves.

/** The clock must have been installed before the page loaded. */
export async function stopClock(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}

export async function runUntilVisible(page, locator, stepMs = 100) {
  await expect(async () => {
    if (!(await locator.isVisible())) await page.clock.fastForward(stepMs);
    expect(await locator.isVisible(), `${locator}`).toBe(true);
  }).toPass({ intervals: [0], timeout: 60_000 });
}

export const runUntil = (page, text, stepMs?) =>
  runUntilVisible(page, status(page).filter({ hasText: text }), stepMs);

export async function openStopped(page, id, startScreen) {
  await page.clock.install();
  await typeId(page, id, startScreen);
  await stopClock(page);
  await page.keyboard.press("Enter");
  await runUntilVisible(page, page.locator(".stage canvas"), 20);
}
