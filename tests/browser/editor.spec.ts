import { readFileSync } from "node:fs";
import { BoardFit } from "../../renderer/engine/drawing/board-fit";
import { hugeLevel, spiral } from "../support/files";
import { button, drag, expect, slide, solveByHints, status, swipe, test } from "../support/page";

async function dropFile(page, text) {
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], "dropped.maze"));
    return transfer;
  }, text);
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
}

test("a level is drawn by touch, saved, reopened and solved", async ({ page }) => {
  await page.goto("/#/maze/editor");
  await expect(status(page)).toContainText("Unsolvable");
  const stage = await page.locator(".stage").boundingBox();
  const fit = new BoardFit({ width: 17, height: 12 }, stage, 0.42, false);
  const point = (column, row) => ({
    x: stage.x + fit.centreOf(row * 17 + column)[0],
    y: stage.y + fit.centreOf(row * 17 + column)[1],
  });
  await drag(page, [point(15, 8), point(15, 10)]);
  await expect(status(page)).toHaveText("Solvable. Par 2, with a unique solution.");
  await button(page, "Undo").tap();
  await expect(status(page)).toContainText("Unsolvable");
  await button(page, "Redo").tap();
  await button(page, "Name").tap();
  await page.getByRole("textbox").fill("<b>Mine</b>");
  await button(page, "Rename").tap();

  await page.reload();
  await button(page, "Keep").tap();
  const download = page.waitForEvent("download");
  await button(page, "Save file").tap();
  const text = readFileSync(await (await download).path(), "utf8");
  await page.getByRole("link", { name: "My levels" }).tap();
  await expect(page.getByRole("heading", { name: "<b>Mine</b>" })).toBeVisible();

  await dropFile(page, text);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<b>Mine</b>");
  await slide(page, "RU", (letter) => swipe(page, letter));
  await expect(status(page)).toContainText("Level solved");
});

test("the keyboard paints, and pasting a level keeps the one that it replaces", async ({ page }) => {
  await page.goto("/#/maze/editor");
  await expect(status(page)).toContainText("Unsolvable");
  for (const key of [...Array(8).fill("ArrowUp"), "Space"]) await page.keyboard.press(key);
  await expect(status(page)).toHaveText("Row 2, column 3. Solvable. Par 2, with a unique solution.");

  await button(page, "Paste text").click();
  await page.getByRole("textbox").fill("PG?");
  await button(page, "Open").click();
  await expect(page.getByRole("alert")).toContainText("line 1, column 3");
  await page.getByRole("textbox").fill(spiral);
  await button(page, "Open").click();
  await expect(status(page)).toContainText("Par 4");
  await page.getByRole("link", { name: "My levels" }).click();
  await button(page, "Play").click();
  await slide(page, "UR");
  await expect(button(page, "Back to my levels")).toBeVisible();
});

test("a 64×64 level with four keys is played to the flag", async ({ page }) => {
  await page.goto("/#/");
  await dropFile(page, hugeLevel);
  await expect(status(page)).toHaveText("48 moves left");
  await solveByHints(page);
  await expect(status(page)).toHaveText("Level solved in 45 moves");
});

test("Endless goes on to another level, and the map opens any", async ({ page }) => {
  await page.goto("/#/maze");
  await button(page, "Easy").click();
  await solveByHints(page);
  await button(page, "Next level").click();
  await expect(status(page)).toHaveText(/^\d moves left$/);
  await page.goto("/#/maze/map");
  await page.getByRole("button", { name: "Warren" }).click();
  await page.getByRole("button", { name: "Underpass" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Warren, level 11");
});

test("a rebound key paints, and a kept level is deleted only after asking", async ({ page }) => {
  await page.goto("/#/settings/controls");
  await button(page, "Level editor").click();
  await page.getByRole("button", { name: "Paint key" }).click();
  await page.keyboard.press("KeyB");
  await page.goto("/#/maze/editor");
  await expect(status(page)).toContainText("Unsolvable");
  for (const key of [...Array(8).fill("ArrowUp"), "KeyB"]) await page.keyboard.press(key);
  await expect(status(page)).toContainText("Par 2");

  await button(page, "Keep").click();
  await page.getByRole("link", { name: "My levels" }).click();
  for (const answer of ["Cancel", "Delete for good"]) {
    await button(page, "Delete").click();
    await button(page, answer).click();
  }
  await page.reload();
  await expect(page.getByText("Nothing here yet")).toBeVisible();
});

test("an Endless level that is no longer wanted never starts", async ({ page }) => {
  await page.goto("/#/maze");
  await button(page, "Expert").evaluate((expert) => {
    expert.click();
    location.hash = "/maze/editor";
  });
  // The editor's verdict comes from the same worker, after the level.
  await expect(status(page)).toContainText("Unsolvable");
  await page.goto("/#/maze");
  await expect(button(page, "Play")).toBeVisible();
  await expect(button(page, "Continue")).toHaveCount(0);
});
