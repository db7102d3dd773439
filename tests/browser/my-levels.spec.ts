import { range } from "../../renderer/engine/rules/lists";
import { leaveReleasedSaves } from "../support/browser-storage";
import { fromFileMenu } from "../support/editor";
import { spoiltText, unreachableControls } from "../support/layout";
import { button, expect, test } from "../support/page";

const numbered = (count) =>
  range(count).map((index) => ({
    id: `l${index}`,
    name: `Level ${index + 1}`,
    board: { width: 2, height: 1, tiles: "PG" },
  }));
const names = (page) => page.getByRole("listitem").getByRole("heading");

async function openWith(page, data) {
  const text = JSON.stringify({ format: "maze-levels", version: 1, data });
  await leaveReleasedSaves(page, [["tiltcade/p1.maze-levels/main", text]]);
  await page.goto("/#/maze/mine");
}

test("1,000 levels come a page at a time, with their limit, and can be searched", async ({ page }) => {
  await openWith(page, numbered(1000));
  await expect(names(page)).toHaveCount(12);
  await expect(page.getByText("1,000 of at most 2,000 kept")).toBeVisible();
  await button(page, "Previous page").tap();
  await expect(names(page).last()).toHaveText("Level 1000");
  await button(page, "Edit").last().tap();
  await fromFileMenu(page, "My levels");
  await expect(page.getByText("Page 84 of 84")).toBeVisible();

  await button(page, "Find").tap();
  await page.getByRole("textbox").fill("level 777");
  await page.keyboard.press("Enter");
  await expect(names(page)).toHaveText(["Level 777"]);
  await button(page, "Show all").tap();
  await expect(names(page)).toHaveCount(12);
});

test("one bad level loses only itself", async ({ page }) => {
  await openWith(page, numbered(3).with(1, { id: "bad" }));
  await expect(names(page)).toHaveText(["Level 1", "Level 3"]);
  await expect(page.getByText("Part of the save “My levels” was damaged").first()).toBeVisible();
});

test("with the largest text, a long list is whole and arrows reach every control", async ({ page }) => {
  await openWith(page, numbered(30));
  await page.goto("/#/settings");
  await button(page, "Largest").click();
  await page.goto("/#/maze/mine");
  await expect(names(page)).toHaveCount(12);
  for (const [width, height] of [
    [1280, 800],
    [800, 1280],
    [640, 480],
  ]) {
    await page.setViewportSize({ width, height });
    expect.soft(await page.evaluate(spoiltText), `${width}`).toEqual([]);
    expect.soft(await page.evaluate(unreachableControls), `${width}`).toEqual([]);
  }
});
