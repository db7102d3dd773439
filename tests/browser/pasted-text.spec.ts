import { pasteLevel } from "../support/editor";
import { button, expect, status, test } from "../support/page";

test("a level pasted from a reply in a mail is the same level", async ({ page }) => {
  await page.goto("/#/maze/editor");
  await pasteLevel(page, "Too hard!\n\nSam wrote:\n> author: Sam\n> W.P..\n> .....\n> ....G\n");
  await expect(status(page)).toContainText("Par 2");
  await expect(page.locator(".sizer")).toHaveText(["5 columns", "3 rows"]);
});

for (const text of ["code:expert:heron.", "Try `code:expert:heron`"]) {
  test(`${text} opens the game that was meant, and says which`, async ({ page }) => {
    await page.goto("/#/code");
    await button(page, "Game ID").click();
    await page.getByRole("textbox").fill(text);
    await page.keyboard.press("Enter");
    await expect(page.locator(".stage canvas")).toBeVisible();
    await expect.soft(page.getByText("The game ID was read as “code:expert:heron”.")).toBeVisible();
    await page.keyboard.type("7357\n");
    await expect(button(page, "New game")).toBeVisible();
  });
}
