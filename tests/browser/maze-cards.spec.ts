import { plugInGamepad } from "../support/gamepad";
import { button, centreOf, expect, openId, openLevel, slide, status, swipe, test } from "../support/page";

const manyLessons = "moves: 9\nBBBBBBB\nBP.M.XB\nB>KD11B\nB....GB\nBBBBBBB";

const dismissals = {
  "a swipe": (page) => swipe(page, "R"),
  "a tap": async (page) => page.touchscreen.tap(...Object.values(await centreOf(page.locator(".stage")))),
  Enter: (page) => page.keyboard.press("Enter"),
  "a gamepad": async (page) => (await plugInGamepad(page))("A"),
};

for (const [name, dismiss] of Object.entries(dismissals))
  test(`${name} dismisses every lesson at once, and makes no move`, async ({ page }) => {
    // A lesson's own timer never ends, so that only the press can dismiss it.
    await page.addInitScript(() => {
      const { setTimeout } = window;
      window.setTimeout = (act, delayMs) => setTimeout(act, delayMs > 2000 ? 1e9 : delayMs);
    });
    await openLevel(page, manyLessons);
    await expect(page.locator(".lesson")).toBeVisible();
    await dismiss(page);
    await expect(page.locator(".lesson")).toBeHidden();
    await expect(status(page)).toHaveText("9 moves left");
  });

test("a hint says what it costs before it is taken", async ({ page }) => {
  for (const [id, cost] of [
    ["maze:campaign:1-01", "2 stars at most"],
    ["code:classic:a", "sets no record"],
  ]) {
    await openId(page, id);
    await expect(button(page, "Hint").getByText(cost)).toBeVisible();
    await expect(button(page, "Hint")).toHaveAccessibleDescription(cost);
  }
});

test("a lost level leaves the whole board in view", async ({ page }) => {
  await openLevel(page, "BBBBB\nBP.GB\nBBBBB\nBPXGB\nBBBBB");
  await slide(page, "R");
  const ending = page.getByRole("region", { name: "Down a pit!" });
  await expect(ending).toBeVisible();
  const [board, card] = [await page.locator(".stage").boundingBox(), await ending.boundingBox()];
  expect(card.x + card.width).toBeLessThanOrEqual(board.x);
  await expect(button(page, "Retry")).toBeFocused();
  await button(page, "Step back").press("Enter");
  await expect(status(page)).toContainText("Undone");
});

test("another world's tab ends the Story, and neither plays nor gives what is not earned", async ({
  page,
}) => {
  await openId(page, "maze:campaign:1-16");
  await slide(page, "LURULULD");
  await button(page, "Skip").click();
  await page.goto("/#/maze/map");
  await page.getByRole("button", { name: /^Meadow/ }).press("Enter");
  await button(page, "Story").press("Enter");
  await expect(button(page, "Skip")).toBeFocused();
  await page.getByRole("button", { name: /^Marsh/ }).click();
  await expect(button(page, "Story")).toBeHidden();
  expect(await page.locator(".story").count()).toBe(0);
  await button(page, "Wardrobe").click();
  await expect(button(page, "Daisy crown")).toHaveAttribute("aria-pressed", "true");
});
