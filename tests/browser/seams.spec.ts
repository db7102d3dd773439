import { openStopped, runUntil, stopClock } from "../support/clock";
import { plugInGamepad } from "../support/gamepad";
import { button, centreOf, expect, openId, status, test } from "../support/page";

// A press meant for one screen never acts on the next.

const duel = "cycles:arcade-small-fast-open-1-person-person:a";
const blur = (page) => page.evaluate(() => dispatchEvent(new Event("blur")));

async function crashCyan(page) {
  await runUntil(page, "Round 1. Go");
  await page.clock.runFor(300);
  for (const key of "wasd") {
    await page.keyboard.press(key);
    await page.clock.runFor(100);
  }
  await runUntil(page, "Orange wins the match");
}

test("tapping Boost through the last crash leaves the result up, and so do Esc and losing focus", async ({
  page,
}) => {
  await openStopped(page, duel);
  const press = await plugInGamepad(page, { letTimePass: () => page.clock.runFor(10) });
  await crashCyan(page);
  await page.clock.runFor(950);
  await press("A A A A");
  await blur(page);
  await page.keyboard.press("Escape");
  await expect(button(page, "Rematch")).toBeFocused();
  await expect(status(page)).toContainText("Orange wins the match");
});

test("a fifth guess in Expert leaves the review up", async ({ page }) => {
  await openId(page, "code:expert:a");
  await page.keyboard.type("1111\n".repeat(4));
  await expect(button(page, "New game")).toBeFocused();
  await page.keyboard.type("1111\n");
  await expect(button(page, "New game")).toBeFocused();
  await expect(status(page)).toContainText("The code was");
});

test("the second half of a double click does not press what the first brought up", async ({ page }) => {
  await page.clock.install();
  await page.goto("/#/maze/shelf");
  const { x, y } = await centreOf(button(page, "My levels"));
  await stopClock(page);
  await page.mouse.click(x, y);
  await button(page, "New level").waitFor();
  await page.mouse.click(x, y);
  expect(page.url()).toMatch(/maze\/mine$/);
  await page.clock.runFor(500);
  await page.mouse.click(x, y);
  await expect(page).toHaveURL(/maze\/editor$/);

  // On one and the same control, both halves count.
  await page.clock.resume();
  await page.goto("/#/cycles");
  await button(page, "Options").click();
  const stepper = page.getByRole("button", { name: /^Arena/ });
  await stepper.dblclick();
  await expect(stepper).toContainText("Cross");
});

test("leaving a challenge goes back to the ladder", async ({ page }) => {
  await openId(page, "simon:challenge-2:a");
  await button(page, "Back").click();
  await expect(page).toHaveURL(/#\/simon\/challenges$/);
});

test("Pause answers a tap while another finger is down", async ({ page }) => {
  await openStopped(page, duel);
  await page.locator(".stage").tap();
  const thumb = { ...(await centreOf(button(page, "Cyan boost"))), id: 0 };
  const finger = { ...(await centreOf(button(page, "Pause"))), id: 1 };
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [thumb] });
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [thumb, finger] });
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [finger] });
  await expect(button(page, "Resume")).toBeVisible();
});

test("a game that is slow to load does not pull back a player who has gone elsewhere", async ({ page }) => {
  await openId(page, "code:pegs:a");
  await page.goto("/#/");
  let heldUp;
  await page.route("**/playable-*.js", (route) => (heldUp = route), { times: 1 });
  await page.reload();
  await button(page, "Continue Solve the Code").click();
  await button(page, "Settings").click();
  await heldUp.continue();
  await page.evaluate(
    (url) => import(url).then(() => new Promise(requestAnimationFrame)),
    heldUp.request().url(),
  );
  await expect(page).toHaveURL(/#\/settings$/);
});

test("a game is still paused after a visit to the settings", async ({ page }) => {
  await openId(page, "simon:classic:a");
  await button(page, "Pause").click();
  await button(page, "Settings").click();
  await button(page, "Back").click();
  await expect(button(page, "Resume")).toBeFocused();
  await expect(status(page)).toHaveText("Paused");
});

test("Enter opens the first game from the launcher, and presses Ready on Party's first turn", async ({
  page,
}) => {
  await page.goto("/");
  await expect(page.locator(".game-card a").first()).toBeFocused();
  await openId(page, "simon:party-2:a");
  await expect(button(page, "Ready")).toBeFocused();
});
