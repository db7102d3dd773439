import { button, centreOf, expect, openId, status, test } from "../support/page";

// Left alone in this arena, both riders reach a wall together after five seconds.
const duel = "cycles:classic-small-slow-open-1-person-person:a";

test("two people play a match on one keyboard", async ({ page }) => {
  await openId(page, duel);
  await expect(status(page)).toHaveText("Round 1. Go");
  await page.keyboard.press("ArrowDown");
  await expect(status(page)).toHaveText("Cyan wins the match, 1 to 0");
  await expect(page.getByText("Slow motion")).toBeVisible();
  await button(page, "Rematch").press("Enter");
  await expect(status(page)).toHaveText("Round 1. Go");
  await page.keyboard.press("KeyW");
  await expect(status(page)).toHaveText("Orange wins the match, 0 to 1");
});

test("two touches at once steer both riders", async ({ page }) => {
  await page.goto("/#/cycles");
  await openId(page, duel);
  await page.locator(".stage").tap();
  const touchPoints = [
    { ...(await centreOf(button(page, "Cyan down"))), id: 0 },
    { ...(await centreOf(button(page, "Orange up"))), id: 1 },
  ];
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(status(page)).toContainText("A draw");
  // Had only one turned, the other would have won; had neither, the walls would be 33 long.
  await expect(page.getByText(/^Wall (\d|[12]\d)$/)).toHaveCount(2);
});

test("a lone player uses either set of keys, and loses to the computer", async ({ page }) => {
  await openId(page, "cycles:arcade-large-normal-open-1-person-expert:a");
  await expect(status(page)).toHaveText("Round 1. Go");
  await page.keyboard.press("Period");
  await expect(page.getByRole("listitem").filter({ hasText: "Cyan" })).toContainText("Fuel 130");
  while (!(await status(page).textContent()).includes("wins")) {
    for (const key of ["KeyW", "ArrowLeft", "KeyS", "ArrowRight"])
      await page.keyboard.press(key, { delay: 100 });
  }
  await expect(status(page)).toHaveText("Orange wins the match, 0 to 1");
});

test("Play starts Arcade, and a round paused by lost focus resumes after a reload", async ({ page }) => {
  await page.goto("/#/cycles");
  await button(page, "Play").click();
  const wall = page.getByText(/^Wall \d+$/).first();
  await expect(wall).not.toHaveText("Wall 1");
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await expect(button(page, "Resume")).toBeVisible();
  await page.reload();
  await expect(status(page)).toHaveText("Round 1. Get ready");
  expect(await wall.textContent()).not.toBe("Wall 1");
});
