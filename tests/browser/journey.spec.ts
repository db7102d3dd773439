import { readFileSync } from "node:fs";
import { range } from "../../renderer/engine/rules/lists";
import { copiedRows, pasteLevel } from "../support/editor";
import { crowdedLevel } from "../support/files";
import { plugInGamepad } from "../support/gamepad";
import {
  button,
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

test("touch solves an apple level, and a gamepad a twin level @thorough", async ({ page }) => {
  await openId(page, "maze:campaign:7-01");
  await slide(page, "DRU", (letter) => swipe(page, letter));
  await expect(page.getByRole("img", { name: "3 stars" })).toBeVisible();
  await openId(page, "maze:campaign:8-01");
  await fromPauseCard(page, "Rules");
  await expect(page.getByText("One that is home stays, and blocks")).toBeVisible();
  for (const name of ["Close", "Resume"]) await button(page, name).click();
  await slide(page, "RUL", await plugInGamepad(page));
  await expect(page.getByRole("img", { name: "3 stars" })).toBeVisible();
});

test("a finale plays a scene that can be skipped, and its gift is kept @thorough", async ({ page }) => {
  await openId(page, "maze:campaign:1-16");
  await slide(page, "LURULULD");
  await expect(page.locator(".gift")).toContainText("Daisy crown");
  await button(page, "Skip").click();
  await button(page, "Next level").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Orchard, level 1");
  await page.goto("/#/maze/map");
  await page.reload();
  await button(page, "Wardrobe").click();
  await expect(button(page, "Daisy crown")).toHaveAttribute("aria-pressed", "true");
  await expect(button(page, "Marsh")).toBeDisabled();
});

test("a player of the first release who finished a world has its gift", async ({ page }) => {
  const player = JSON.parse(readFileSync("tests/fixtures/version-1/player.json", "utf8"));
  for (const index of range(15))
    player.data.saves["maze-progress"].data[`2-${String(index + 1).padStart(2, "0")}`] = {
      stars: 2,
      moves: 15,
    };
  await page.goto("/#/settings/players");
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Import a file").click();
  await (
    await chooser
  ).setFiles({
    name: "robin.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(player)),
  });
  await expect(page.getByText("Imported as a new player")).toBeVisible();
  await page.goto("/#/maze/map");
  await page.getByRole("button", { name: "Marsh 30 of 48" }).click();
  await expect(button(page, "Story")).toBeVisible();
  await button(page, "Wardrobe").click();
  await expect(button(page, "Rain hat")).toBeEnabled();
});

test("an endless twins ID opens, and Next level keeps its kind @thorough", async ({ page }) => {
  await openId(page, "maze:twins-easy:owl");
  await solveByHints(page);
  await button(page, "Next level").click();
  await expect(status(page)).toContainText("moves left");
  await button(page, "Pause").click();
  await expect(page.getByText(/^maze:twins-easy:(?!owl$)/)).toBeVisible();
});

test("the editor paints apples and twins", async ({ page }) => {
  const paint = async (brush, keys) => {
    await button(page, brush).click();
    await page.locator("main").focus();
    for (const key of [...keys, "Space"]) await page.keyboard.press(key);
  };
  await page.goto("/#/maze/editor");
  await pasteLevel(page, "name: Row\nBBBBBBB\nBP..XGB\nB.....B\nBBBBBBB");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Row");
  await paint("Apple", ["ArrowRight"]);
  await expect(status(page)).toContainText("Par 1");
  await paint("Twin", ["ArrowDown"]);
  await expect(status(page)).toContainText("no second flag");
  await paint("Second flag", ["ArrowRight"]);
  await expect(status(page)).toContainText("Par 1");
  expect(await copiedRows(page)).toEqual(["BBBBBBB", "BPO.XGB", "B.PG..B", "BBBBBBB"]);
});

test("a level too crowded to solve still plays, and does not stall the editor @thorough", async ({
  page,
}) => {
  await openLevel(page, crowdedLevel);
  await expect(page.getByText("The solver gave up")).toBeVisible();
  await slide(page, "R");
  // No frame would be drawn during a search on the page's own thread.
  const drewWhileSolving = page.waitForFunction(() => {
    if (document.querySelector("[role=status]")?.textContent === "Solving…")
      window.drawn = (window.drawn ?? 0) + 1;
    return window.drawn >= 4;
  });
  await fromPauseCard(page, "Edit");
  await drewWhileSolving;
  await button(page, "Fewer rows").click();
  await expect(page.getByText("63 rows")).toBeVisible();
  await expect(status(page)).toContainText("gave up");
});
