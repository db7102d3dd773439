import { fromFileMenu, openFileMenu, pasteLevel } from "../support/editor";
import { plugInGamepad } from "../support/gamepad";
import { button, expect, slide, status, test } from "../support/page";

const [solvable, withoutFlag] = ["Par 1", "has no flag"];
const card = (page, name) =>
  page.getByRole("listitem").filter({ has: page.getByRole("heading", { name, exact: true }) });
const openMyLevels = (page) => fromFileMenu(page, "My levels");

async function pressOnBoard(page, keys) {
  for (const key of keys.split(" ")) await page.locator("main").press(key);
}

/** Keeps a level, opens it from My levels, and paints a rock over its flag. */
async function scribbleOnKeptLevel(page) {
  await page.goto("/#/maze/editor");
  await pasteLevel(page, "name: Short\nBBBBB\nBPG.B\nBBBBB");
  await fromFileMenu(page, "Keep");
  await openMyLevels(page);
  await button(card(page, "Short"), "Edit").click();
  await expect(status(page)).toContainText(solvable);
  await pressOnBoard(page, "ArrowRight Space");
  await expect(status(page)).toContainText(withoutFlag);
}

test("edits are a draft until kept, through New level and a reload", async ({ page }) => {
  await scribbleOnKeptLevel(page);
  await fromFileMenu(page, "New level");
  await openMyLevels(page);
  await page.reload();
  await expect(button(page, "Play")).toBeEnabled();
  await expect(card(page, "Short")).toContainText("Has changes that are not kept");

  await button(page, "Edit").click();
  await expect(status(page)).toContainText(withoutFlag);
  await fromFileMenu(page, "Keep");
  await openMyLevels(page);
  await expect(button(page, "Play")).toBeDisabled();
  await expect(card(page, "Short")).not.toContainText("not kept");
});

test("Discard asks first, and goes back to the kept level @thorough", async ({ page }) => {
  await scribbleOnKeptLevel(page);
  for (const [answer, verdict] of [
    ["Cancel", withoutFlag],
    ["Discard changes", solvable],
  ]) {
    await fromFileMenu(page, "Discard");
    await button(page, answer).tap();
    await expect(status(page)).toContainText(verdict);
  }
  await page.reload();
  await openFileMenu(page);
  await expect(button(page, "Kept")).toBeVisible();
  await expect(button(page, "Discard")).toBeDisabled();
});

test("Keep as a copy leaves the kept level as it was", async ({ page }) => {
  await scribbleOnKeptLevel(page);
  await fromFileMenu(page, "Keep as a copy");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Short (copy)");
  await openMyLevels(page);
  await expect(button(card(page, "Short"), "Play")).toBeEnabled();
  await expect(button(card(page, "Short (copy)"), "Play")).toBeDisabled();
  await expect(page.getByText("not kept")).toHaveCount(0);
});

test("a gamepad discards a draft and goes on drawing", async ({ page }) => {
  await scribbleOnKeptLevel(page);
  const press = await plugInGamepad(page);
  await press("Start D D D D D D D A");
  await expect(button(page, "Keep")).toBeFocused();
  await press("R R A");
  await expect(button(page, "Cancel")).toBeFocused();
  await press("R A");
  await expect(status(page)).toContainText(solvable);
  await press("U");
  await expect(page.locator(".editor :is(button, a):focus")).toHaveCount(1);
  await press("Start R A");
  await expect(status(page)).toContainText(withoutFlag);
});

test("undo and redo outlive a test play", async ({ page }) => {
  await page.goto("/#/maze/editor");
  await expect(status(page)).toContainText("Unsolvable");
  await pressOnBoard(page, `${"ArrowUp ".repeat(8)}Space ArrowDown Space z`);
  await button(page, "Play").click();
  await expect(status(page)).toContainText("moves left");
  await slide(page, "UR");
  await button(page, "Back to the editor").click();
  await expect(button(page, "Redo")).toBeEnabled();
  await expect(status(page)).toContainText("Par 2");
  await button(page, "Undo").click();
  await expect(status(page)).toContainText("Unsolvable");
});
