import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "../support/desktop";
import { button, expect, status } from "../support/page";

// Written by the app itself. They are never edited: a new format version gets a new folder.
const fixtures = "tests/fixtures/version-1";
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

async function exportOf({ app, page }, home) {
  const filePath = join(home, "export.json");
  await app.evaluate(
    ({ dialog }, path) => (dialog.showSaveDialog = async () => ({ filePath: path })),
    filePath,
  );
  await page.goto("app://tiltcade/#/settings/players");
  await button(page, "Export to a file").click();
  await expect(page.getByText("was exported")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  return readJson(filePath);
}

test("version 1 saves open whole, and their games and replays play", async ({ launch, home }) => {
  cpSync(join(fixtures, "saves"), join(home, "saves"), { recursive: true });
  const running = await launch();
  const { page } = running;
  expect(await exportOf(running, home)).toEqual(readJson(join(fixtures, "player.json")));

  for (const [route, text] of [
    ["maze/play", "6 moves left"],
    ["code/play", "9 guesses left"],
    ["simon/play", "Level 1."],
    ["cycles/play", "Round 1."],
    ["maze/replay/campaign/best", "Level solved in 2 moves"],
    ["code/replay/classic/best", "You win in 2 guesses"],
    ["simon/replay/classic/best", "Game over at level 2"],
    ["cycles/replay/classic/best", "Cyan wins the match"],
  ]) {
    await page.goto(`app://tiltcade/#/${route}`);
    await expect(status(page)).toContainText(text);
  }
  await page.goto("app://tiltcade/#/settings/tilt");
  await expect(button(page, "Forget calibration")).toBeEnabled();
});

test("a version 1 level and a version 1 export open whole", async ({ launch, home }) => {
  const running = await launch([join(fixtures, "level.maze")]);
  await expect(status(running.page)).toHaveText("23 moves left");
  await running.app.evaluate(
    ({ dialog }, path) => (dialog.showOpenDialog = async () => ({ filePaths: [path] })),
    join(fixtures, "player.json"),
  );
  await running.page.goto("app://tiltcade/#/settings/players");
  await button(running.page, "Import a file").click();
  await expect(running.page.getByText("Imported as a new player")).toBeVisible();
  expect(await exportOf(running, home)).toEqual(readJson(join(fixtures, "player.json")));
});
