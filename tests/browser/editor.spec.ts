import { readFileSync } from "node:fs";
import { BoardFit } from "../../renderer/engine/drawing/board-fit";
import { copiedRows, dropFile, fromFileMenu, pasteLevel } from "../support/editor";
import { hugeLevel, spiral } from "../support/files";
import { plugInGamepad } from "../support/gamepad";
import {
  button,
  drag,
  expect,
  fromPauseCard,
  openId,
  openLevel,
  slide,
  solveByHints,
  status,
  swipe,
  test,
} from "../support/page";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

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
  await fromFileMenu(page, "Name");
  await page.getByRole("textbox").fill("<b>Mine</b>");
  await button(page, "Rename").tap();

  await page.reload();
  await fromFileMenu(page, "Keep");
  const download = page.waitForEvent("download");
  await fromFileMenu(page, "Save file");
  const text = readFileSync(await (await download).path(), "utf8");
  await fromFileMenu(page, "My levels");
  await expect(page.getByRole("heading", { name: "<b>Mine</b>" })).toBeVisible();

  await dropFile(page, text);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<b>Mine</b>");
  await slide(page, "RU", (letter) => swipe(page, letter));
  await expect(status(page)).toContainText("Level solved");
});

test("the keyboard paints, and pasting a level leaves the one before as a draft", async ({ page }) => {
  await page.goto("/#/maze/editor");
  await expect(status(page)).toContainText("Unsolvable");
  for (const key of [...Array(8).fill("ArrowUp"), "Space"]) await page.keyboard.press(key);
  await expect(status(page)).toHaveText("Row 2, column 3. Solvable. Par 2, with a unique solution.");

  await fromFileMenu(page, "Paste text");
  await page.getByRole("textbox").fill("PG?");
  await button(page, "Open").click();
  await expect(page.getByRole("alert")).toContainText("line 1, column 3");
  await page.getByRole("textbox").fill(spiral);
  await button(page, "Open").click();
  await expect(status(page)).toContainText("Par 4");
  await fromFileMenu(page, "My levels");
  await page.getByRole("listitem").filter({ hasText: "My level" }).last().getByText("Play").click();
  await slide(page, "UR");
  await expect(button(page, "Back to my levels")).toBeVisible();
});

test("a 64×64 level with four keys is played to the flag @thorough", async ({ page }) => {
  await page.goto("/#/");
  await dropFile(page, hugeLevel);
  await expect(status(page)).toHaveText("48 moves left");
  await solveByHints(page);
  await expect(status(page)).toHaveText("Level solved in 45 moves");
});

test("Endless goes on to another level, and the map opens any", async ({ page }) => {
  await page.goto("/#/maze");
  for (const name of ["Endless", "Easy"]) await button(page, name).click();
  await solveByHints(page);
  await button(page, "Next level").click();
  await expect(status(page)).toHaveText(/^\d moves left$/);
  await page.goto("/#/maze/map");
  await page.getByRole("button", { name: "Warren" }).click();
  await page.getByRole("button", { name: "Underpass" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Warren, level 12");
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

  await fromFileMenu(page, "Keep");
  await fromFileMenu(page, "My levels");
  for (const answer of ["Cancel", "Delete for good"]) {
    await button(page, "Delete").click();
    await button(page, answer).click();
  }
  await page.reload();
  await expect(page.getByText("Nothing here yet")).toBeVisible();
});

test("an Endless level that is no longer wanted never starts", async ({ page }) => {
  await page.goto("/#/maze");
  await button(page, "Endless").click();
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

test("in portrait, columns and rows are added as they are seen", async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 1280 });
  await page.goto("/#/maze/editor");
  await expect(page.locator(".sizer")).toHaveText(["12 columns", "17 rows"]);
  for (let press = 0; press < 7; press++) await button(page, "More columns").tap();
  await expect(page.locator(".sizer")).toHaveText(["19 columns", "17 rows"]);
  // The hedgehog is still at the top left, so the drawing has not turned.
  await page.locator("main").press("ArrowUp");
  await expect(status(page)).toContainText("Row 2, column 3.");
});

test("shrinking never deletes the flag", async ({ page }) => {
  await page.goto("/#/maze/editor");
  for (let press = 0; press < 4; press++)
    for (const name of ["Fewer columns", "Fewer rows"]) await button(page, name).tap();
  expect((await copiedRows(page)).join("").match(/[PG]/g)).toEqual(["G", "P"]);
});

test("the text of an unfinished draft can be pasted back", async ({ page }) => {
  await page.goto("/#/maze/editor");
  // A rock on the hedgehog.
  for (const key of ["Space", "Space"]) await page.locator("main").press(key);
  await expect(status(page)).toContainText("no hedgehog");
  const rows = await copiedRows(page);
  const text = await page.evaluate(() => navigator.clipboard.readText());
  await fromFileMenu(page, "New level");
  await expect(status(page)).toContainText("Unsolvable");
  await pasteLevel(page, text);
  await expect(status(page)).toContainText("no hedgehog");
  expect(await copiedRows(page)).toEqual(rows);
});

const gift = "name: Gift\nW.P..\n.....\n....G\n";

test("a level file that is being played can be kept and edited", async ({ page }) => {
  await openLevel(page, gift);
  await fromPauseCard(page, "Keep");
  await expect(button(page, "Kept")).toBeVisible();
  await button(page, "Edit").tap();
  await expect(status(page)).toContainText("Par 2");
  await fromFileMenu(page, "My levels");
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["Gift"]);
});

test("a gamepad keeps a level file from the Pause card", async ({ page }) => {
  await openLevel(page, `author: Sam\n${gift}`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Gift by Sam");
  const press = await plugInGamepad(page);
  await press("Start");
  await expect(button(page, "Resume")).toBeFocused();
  await press("D L D D");
  // A browser that has refused motion puts a row about tilt first.
  if (await page.getByRole("button", { name: /^Tilt/ }).isVisible()) await press("D L");
  await press("A");
  await expect(button(page, "Kept")).toBeVisible();
});

test("the editor opens a level file, even an unfinished one", async ({ page }) => {
  await page.goto("/#/maze/editor");
  const chooser = page.waitForEvent("filechooser");
  await fromFileMenu(page, "Open file");
  await (
    await chooser
  ).setFiles({ name: "Half done.maze", mimeType: "text/plain", buffer: Buffer.from("W.P") });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Half done");
  await expect(status(page)).toContainText("has no flag");
});

test("the map opens on the world just played, whether the level was left or solved", async ({ page }) => {
  const shownWorld = page.getByRole("navigation").getByRole("button", { pressed: true });
  await page.goto("/#/maze/map");
  await page.getByRole("button", { name: "Warren" }).click();
  await page.getByRole("button", { name: "Underpass" }).click();
  await button(page, "Back").and(page.locator(".game *")).click();
  await page.goto("/#/maze/map");
  await expect(shownWorld).toContainText("Warren");
  await expect(page.getByRole("button", { name: "Underpass" })).toBeFocused();

  await openId(page, "maze:campaign:2-01");
  const [world] = (await page.locator("h1 small").textContent()).split(",");
  await solveByHints(page);
  await page.goto("/#/maze/map");
  await expect(shownWorld).toContainText(world);
});
