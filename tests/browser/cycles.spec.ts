import { openStopped, runUntil, runUntilVisible, stopClock } from "../support/clock";
import { plugInGamepad } from "../support/gamepad";
import { button, centreOf, expect, status, test } from "../support/page";

// Left alone in this arena, both riders reach a wall together after five seconds.
const duel = "cycles:classic-small-slow-open-1-person-person:a";
const gaugeOf = (page, name) => page.getByRole("listitem").filter({ hasText: name });

test("two people play a match on one keyboard", async ({ page }) => {
  await openStopped(page, duel);
  await runUntil(page, "Round 1. Go");
  await page.keyboard.press("ArrowDown");
  await runUntil(page, "Cyan wins the match, 1 to 0");
  await runUntilVisible(page, page.getByText("Slow motion"));
  await runUntilVisible(page, button(page, "Rematch"));
  await button(page, "Rematch").press("Enter");
  await runUntil(page, "Round 1. Go");
  await page.keyboard.press("KeyW");
  await runUntil(page, "wins");
  await expect(status(page)).toHaveText("Orange wins the match, 0 to 1");
});

test("two touches at once steer both riders, with the pads of four directions", async ({ page }) => {
  await page.goto("/#/cycles");
  await button(page, "Options").click();
  await page.getByRole("group", { name: "Shared touch" }).getByText("Four directions").click();
  await button(page, "Close").click();
  await page.goto("/#/");
  await page.reload();
  await openStopped(page, duel);
  await page.locator(".stage").tap();
  const touchPoints = [
    { ...(await centreOf(button(page, "Cyan down"))), id: 0 },
    { ...(await centreOf(button(page, "Orange up"))), id: 1 },
  ];
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await runUntil(page, "A draw");
  // Had only one turned, the other would have won; had neither, the walls would be 33 long.
  await expect(page.getByText("Wall 16")).toHaveCount(2);
});

test("a gamepad takes the second seat", async ({ page }) => {
  await openStopped(page, duel);
  const press = await plugInGamepad(page, { letTimePass: () => page.clock.runFor(10) });
  await press("D");
  await expect(gaugeOf(page, "Orange")).toContainText("Gamepad");
  await runUntil(page, "wins");
  await expect(status(page)).toContainText("Cyan wins");
});

test("a lone player uses either set of keys, and rides into their own wall", async ({ page }) => {
  await openStopped(page, "cycles:arcade-large-normal-open-1-person-expert:a");
  await runUntil(page, "Round 1. Go");
  await page.keyboard.press("Period");
  await page.clock.runFor(300);
  await expect(gaugeOf(page, "Cyan")).toContainText("Fuel 130");
  for (const key of ["KeyW", "ArrowLeft", "KeyS"]) {
    await page.keyboard.press(key);
    await page.clock.runFor(200);
  }
  await page.clock.runFor(200);
  await expect(status(page)).toHaveText("Orange wins the match, 0 to 1");
});

test("the slower game speed slows the riders", async ({ page }) => {
  await page.clock.install();
  await page.goto("/#/settings");
  await button(page, "Half").click();
  await openStopped(page, duel);
  await runUntil(page, "Round 1. Go");
  await page.clock.runFor(3000);
  // Three seconds are 18 cells at full speed.
  await expect(gaugeOf(page, "Cyan")).toContainText("Wall 10");
});

test("turning the screen pauses a round", async ({ page }) => {
  await openStopped(page, duel);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setDeviceMetricsOverride", {
    width: 800,
    height: 1280,
    deviceScaleFactor: 1,
    mobile: true,
    screenOrientation: { type: "portraitSecondary", angle: 180 },
  });
  await expect(button(page, "Resume")).toBeVisible();
});

test("Play starts Arcade, and a round paused by lost focus resumes after a reload", async ({ page }) => {
  await page.clock.install();
  await page.goto("/#/cycles");
  await expect(button(page, "Play")).toBeVisible();
  await stopClock(page);
  await button(page, "Play").click();
  await runUntil(page, "Round 1. Go");
  await page.clock.runFor(1000);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await expect(button(page, "Resume")).toBeVisible();
  await page.reload();
  await runUntil(page, "Paused");
  await expect(gaugeOf(page, "Cyan")).toContainText(/Wall (9|10)$/);
});
