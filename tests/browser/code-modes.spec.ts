import { play, start } from "../../renderer/games/code/rules/game";
import { plugInGamepad } from "../support/gamepad";
import { button, expect, openId, status, test } from "../support/page";

const begun = (mode) => start({ rulesVersion: 1, mode, seed: "a" });

test("a Heist shows each new lock, survives a reload, ends, and is replayed @thorough", async ({ page }) => {
  const first = begun("heist");
  await openId(page, "code:heist:a");
  await page.keyboard.type(`${first.secret}\n`);
  await expect(page.getByText("5 digits. Close is within 3.")).toBeVisible();
  await page.reload();
  await button(page, "Next vault").click();
  await page.keyboard.type("00000\n".repeat(12));
  await expect(status(page)).toContainText(
    `1 vault opened. The code was ${[first.secret, "on"].reduce(play, first).secret}`,
  );
  await expect(page.getByRole("list", { name: "Loot" }).getByRole("listitem")).toHaveCount(1);
  await page.goto("/#/code/replay/heist/last");
  await expect(status(page)).toContainText("Vault 1 is open");
});

test("an easy riddle is marked and answered by touch", async ({ page }) => {
  await openId(page, "code:riddle-easy:a");
  for (const name of ["Cross out", "3", "Cross out"]) await button(page, name).tap();
  await page.getByRole("button", { name: /^Place 2/ }).tap();
  for (const name of ["5", "5"]) await button(page, name).tap();
  await expect(status(page)).toHaveText(
    "Place 2 can be 0, 1, 2, 4, 5, 6, 7, 8, 9. Pencilled in: 5. 3 guesses left",
  );
  await page.getByRole("button", { name: /^Place 2/ }).tap();
  for (const name of [...Array.from(begun("riddle-easy").secret), "Enter"]) await button(page, name).tap();
  await expect(status(page)).toContainText("You win");
});

test("a medium riddle is marked and lost by gamepad", async ({ page }) => {
  await openId(page, "code:riddle-medium:a");
  const press = await plugInGamepad(page);
  await press("D LB A");
  await expect(status(page)).toHaveText("5 is crossed out. 3 guesses left");
  await press(`LB${" A A A A X".repeat(3)}`);
  await expect(status(page)).toContainText(`The code was ${begun("riddle-medium").secret}`);
});

test("a hard riddle gives a hint in words, and is won by keys", async ({ page }) => {
  await openId(page, "code:riddle-hard:a");
  await page.keyboard.press("h");
  await expect(page.locator(".clues [aria-current]")).toHaveCount(1);
  await page.keyboard.type(`${begun("riddle-hard").secret}\n`);
  await expect(page.getByText("Won with a hint")).toBeVisible();
});

test("a code set with the mouse opens by an ID that does not show it", async ({ page }) => {
  await page.goto("/#/code");
  for (const name of ["Set a code", "Play", "Pegs", "6", "1", "1", "6", "Enter"])
    await button(page, name).click();
  const id = await page.locator(".game-id").textContent();
  await expect(page.locator("main")).not.toContainText("6116");
  await openId(page, id);
  await page.keyboard.type("6116\n");
  await expect(status(page)).toContainText("You win in 1 guess");
});

test("Enter in Set a code types no digit, unless the player has moved onto a key", async ({ page }) => {
  await page.goto("/#/code/set");
  await button(page, "Enter").waitFor();
  await page.keyboard.type("123\n\n");
  await expect(page.locator(".set-display")).toContainText("123*");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expect(page.locator(".set-display")).toContainText("1235");
});

test("a code that is set outlasts Esc, a reload and another game, until another is set @thorough", async ({
  page,
}) => {
  await page.goto("/#/code/set");
  await button(page, "Enter").waitFor();
  await page.keyboard.type("4071\n");
  const id = await page.locator(".game-id").textContent();
  await page.keyboard.press("Escape");
  await button(page, "Play").click();
  await expect(status(page)).toHaveText("10 guesses left");
  await page.goto("/#/code/set");
  await page.reload();
  await expect(page.locator(".game-id")).toHaveText(id);

  await button(page, "Set another").click();
  await button(page, "Enter").waitFor();
  await page.keyboard.type("9082\n");
  await button(page, "Crack it here").click();
  await button(page, "Back").click();
  await button(page, "Play").press("Enter");
  await expect(status(page)).toHaveText("10 guesses left");
  await page.goto("/#/code");
  for (const name of ["Set a code", "Continue"]) await button(page, name).click();
  await status(page).waitFor();
  await page.keyboard.type("9082\n");
  await expect(status(page)).toContainText("You win in 1 guess");
});
