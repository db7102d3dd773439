import { once } from "node:events";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "../support/desktop";
import { button, expect, openId, status } from "../support/page";

async function guessAndSave(page, home) {
  const file = join(home, "saves/p1.code-games.json");
  await openId(page, "code:classic:a");
  await page.keyboard.type("7395\n");
  // The typed digits are saved before the guess is, so only the move will do.
  await expect
    .poll(() => existsSync(file) && JSON.parse(readFileSync(file, "utf8")).data[0]?.moves)
    .toEqual(["7395"]);
}

test("an unfinished code resumes after the app is killed", async ({ launch, home }) => {
  const first = await launch();
  await guessAndSave(first.page, home);
  const exit = once(first.app.process(), "exit");
  process.kill(await first.app.evaluate(() => process.pid), "SIGKILL");
  await exit;

  const { page } = await launch();
  await button(page, "Continue Solve the Code").click();
  await expect(status(page)).toHaveText("7 close, 3 close, 9 wrong, 5 wrong. 9 guesses left");
});

test("a crashed page comes back to the game in progress", async ({ launch, home }) => {
  const { app, page } = await launch();
  await guessAndSave(page, home);
  const statusAfterCrash = await app.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const reloaded = new Promise((resolve) => webContents.once("did-finish-load", resolve));
    process.kill(webContents.getOSProcessId(), "SIGKILL");
    await reloaded;
    return webContents.executeJavaScript(
      `new Promise((resolve) => setInterval(() => { const text = document.querySelector("[role=status]")?.textContent; if (text) resolve(text); }, 50))`,
    );
  });
  expect(statusAfterCrash).toContain("9 guesses left");
});

test("a page that keeps crashing is reported, and can be tried again or closed", async ({ launch }) => {
  const { app } = await launch();
  const exit = once(app.process(), "exit");
  const steps = await app.evaluate(async ({ BrowserWindow, dialog }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    // The crashes come in quick succession, however slow the machine is.
    performance.now = () => 0;
    const loaded = () =>
      new Promise((resolve) => webContents.once("did-finish-load", () => resolve("loaded")));
    const crash = () =>
      new Promise((resolve) => {
        dialog.showMessageBox = (_window, { message, buttons }) =>
          new Promise((answer) => {
            globalThis.press = (name) => answer({ response: buttons.indexOf(name) });
            resolve(message);
          });
        void loaded().then(resolve);
        process.kill(webContents.getOSProcessId(), "SIGKILL");
      });
    const fourCrashes = async () => [await crash(), await crash(), await crash(), await crash()];
    const first = await fourCrashes();
    press("Try again");
    return [first, await loaded(), await fourCrashes()];
  });
  const round = ["loaded", "loaded", "loaded", "Tiltcade keeps stopping"];
  expect(steps).toEqual([round, "loaded", round]);
  await app.evaluate(() => void setTimeout(() => press("Quit")));
  await exit;
});

test("a page that hangs can be started again", async ({ launch }) => {
  const { app } = await launch();
  const asked = await app.evaluate(async ({ BrowserWindow, dialog }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    let question;
    dialog.showMessageBox = async (_window, { message, buttons }) => {
      question = message;
      return { response: buttons.indexOf("Reload") };
    };
    // Chromium does not watch for hangs while a debugger is attached.
    webContents.emit("unresponsive");
    await new Promise((resolve) => webContents.once("did-finish-load", resolve));
    return question;
  });
  expect(asked).toBe("Tiltcade is not responding");
});

test("one game's ruined saves lock out no other, and the player is told", async ({ launch, home }) => {
  const first = await launch();
  await guessAndSave(first.page, home);
  await first.app.close();
  writeFileSync(join(home, "saves/p1.maze-games.json"), Buffer.alloc(99));

  const { page } = await launch();
  await expect(page.getByRole("alert")).toContainText("“Hedgehog Maze: games under way” was damaged");
  await button(page, "Continue Solve the Code").click();
  await expect(status(page)).toContainText("9 guesses left");
});

test("when saves cannot be written, a warning shows and play goes on", async ({ launch, home }) => {
  const { page } = await launch();
  // A first start saves the language, and may be doing so now.
  await expect(() => {
    rmSync(join(home, "saves"), { recursive: true, force: true });
    writeFileSync(join(home, "saves"), "a file in the folder's place");
  }).toPass();
  await openId(page, "code:classic:a");
  await expect(page.getByRole("alert")).toContainText("could not be saved");
  await page.keyboard.type("5552\n");
  await expect(status(page)).toContainText("You win");
});
