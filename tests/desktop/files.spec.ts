import { readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "../support/desktop";
import { fromFileMenu } from "../support/editor";
import { scratchFile, scratchFolder, spiral } from "../support/files";
import { button, expect, status } from "../support/page";

/**
 * Answers the system's next file dialog with a path, or cancels it: only that window is stood in for.
 * Resolves to the options with which `act` opened it.
 */
async function answerDialog(app, path, act) {
  await app.evaluate(({ dialog }, chosen) => {
    globalThis.dialogOptions = new Promise((resolve) => {
      dialog.showOpenDialog = dialog.showSaveDialog = async (_window, options) => {
        resolve(options);
        return { canceled: !chosen, filePath: chosen ?? "", filePaths: chosen ? [chosen] : [] };
      };
    });
  }, path);
  await act();
  return app.evaluate(() => dialogOptions);
}

test("a level opens from the File menu and the maze's button, and a bad file says why", async ({
  launch,
}) => {
  const { app, page } = await launch();
  const fromMenu = () =>
    app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById("open-level").click());
  const { filters } = await answerDialog(app, scratchFile("spiral.maze", spiral), fromMenu);
  expect(filters).toEqual([{ name: "Maze level", extensions: ["maze", "json", "txt"] }]);
  await expect(status(page)).toHaveText("5 moves left");

  await page.goto("app://tiltcade/#/maze");
  const fromButton = async () => {
    for (const name of ["Make", "Open a level file"]) await button(page, name).click();
  };
  await answerDialog(app, undefined, fromButton);
  await answerDialog(app, join(scratchFolder(), "gone.maze"), fromButton);
  await expect(page.getByRole("alert")).toContainText("there is no such file");
  await answerDialog(app, scratchFile("short.maze", "moves: 7\nP.G\n"), fromButton);
  await expect(status(page)).toHaveText("7 moves left");
});

test("a file dialog opens where the last one was, also after a restart, unless that folder is gone", async ({
  launch,
}) => {
  const level = scratchFile("spiral.maze", spiral);
  const openLevel = (app, path) =>
    answerDialog(app, path, () =>
      app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById("open-level").click()),
    );
  const first = await launch();
  await openLevel(first.app, level);
  await expect(status(first.page)).toHaveText("5 moves left");
  await first.app.close();

  const { app, page } = await launch();
  expect((await openLevel(app, undefined)).defaultPath).toBe(dirname(level));
  await page.goto("app://tiltcade/#/settings/players");
  const elsewhere = join(scratchFolder(), "Zoë 玩家");
  const saving = await answerDialog(app, join(elsewhere, "player.json"), () =>
    button(page, "Export to a file").click(),
  );
  expect(dirname(saving.defaultPath)).toBe(dirname(level));
  await expect(page.getByText("was exported")).toBeVisible();
  expect((await openLevel(app, undefined)).defaultPath).toBe(elsewhere);
  rmSync(elsewhere, { recursive: true });
  expect((await openLevel(app, undefined)).defaultPath).toBeUndefined();
});

test("a player is exported and imported again, and a failed export says so", async ({ launch }) => {
  const { app, page } = await launch();
  await page.goto("app://tiltcade/#/settings/players");
  const exportTo = (path) => answerDialog(app, path, () => button(page, "Export to a file").click());
  await exportTo(undefined);
  await exportTo(join(scratchFile("a file", ""), "player.json"));
  await expect(page.getByRole("alert")).toContainText("could not be written");
  await expect(page.getByText("was exported")).toBeHidden();

  const path = join(scratchFolder(), "Zoë 玩家.json");
  expect((await exportTo(path)).defaultPath).toMatch(/^Tiltcade .*\.json$/);
  await expect(page.getByText("was exported")).toBeVisible();
  await answerDialog(app, path, () => page.getByRole("button", { name: /^Import/ }).click());
  await expect(page.getByText("Imported as a new player")).toBeVisible();
});

test("a level goes from the clipboard through the editor to a file, and back", async ({ launch }) => {
  const { app, page } = await launch();
  const level = spiral.replace("Spiral", "Über 迷路");
  await page.goto("app://tiltcade/#/maze/editor");
  await fromFileMenu(page, "Paste text");
  await expect(page.getByRole("textbox")).toBeFocused();
  await app.evaluate(async ({ BrowserWindow, clipboard }, text) => {
    await clipboard.writeText(text);
    BrowserWindow.getAllWindows()[0].webContents.paste();
  }, level);
  await expect(page.getByRole("textbox")).toHaveValue(level);
  await button(page, "Open").click();

  const path = join(scratchFolder(), "saved.maze");
  const { defaultPath } = await answerDialog(app, path, () => fromFileMenu(page, "Save file"));
  expect(defaultPath).toBe("Über 迷路.maze");
  await expect(() => expect(readFileSync(path, "utf8")).toBe(level)).toPass();

  await app.evaluate(({ clipboard }) => clipboard.writeText("something else"));
  await fromFileMenu(page, "Copy text");
  await expect.poll(() => app.evaluate(({ clipboard }) => clipboard.readText())).toBe(level);
});
