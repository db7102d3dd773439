import { button, expect, openId, openLevel, status, test } from "../support/page";
import { corridor } from "../support/roll";

for (const id of ["roll:course:1-01", "maze:campaign:1-01", "cycles:arcade:a"])
  test(`${id} stays paused through a reload, until it is resumed`, async ({ page }) => {
    await openId(page, id);
    await button(page, "Pause").press("Enter");
    await expect(button(page, "Resume")).toBeVisible();
    await page.reload();
    await expect(button(page, "Pause")).toHaveAttribute("aria-pressed", "true");
    await button(page, "Menu").press("Enter");
    await openId(page, id);
    await expect(button(page, "Pause")).toHaveAttribute("aria-pressed", "false");
  });

test("a direction that is held across Resume or Retry rolls the ball", async ({ page }) => {
  await openLevel(page, corridor);
  await expect(status(page)).toContainText("to roll");
  await page.keyboard.press("p");
  await expect(button(page, "Resume")).toBeVisible();
  await page.keyboard.down("ArrowRight");
  await page.keyboard.press("p");
  await expect(status(page)).toContainText("Finished");
  await page.keyboard.press("r");
  await expect(status(page)).not.toContainText("Finished");
  await expect(status(page)).toContainText("Finished");
});
