import { start } from "../../renderer/games/code/rules/game";
import { openStopped, runUntilVisible, stopClock } from "../support/clock";
import { idOnScreen } from "../support/code";
import { spiral } from "../support/files";
import { button, expect, openId, openLevel, slide, status, test, typeId } from "../support/page";
import { simonPlayer } from "../support/simon";

test("a maze under way resumes from the map, after a level file and a test from the editor", async ({
  page,
}) => {
  await openId(page, "maze:campaign:1-01");
  await slide(page, "R");
  await openLevel(page, spiral);
  await slide(page, "RD");
  await page.goto("/#/maze/editor");
  await button(page, "Play").click();
  await expect(status(page)).toContainText("moves left");

  await page.goto("/#/maze/map");
  await page.locator(".stop").first().click();
  await expect(status(page)).toHaveText("4 moves left");
  await openLevel(page, spiral);
  await expect(status(page)).toHaveText("3 moves left");
});

test("Start again and a game ID ask before they replace a game, and another mode leaves it be", async ({
  page,
}) => {
  await openId(page, "code:classic:a");
  await page.keyboard.type("1111\n");
  await button(page, "Pause").click();
  await button(page, "Start again").click();
  await button(page, "Cancel").click();
  await openId(page, "code:pegs:a");
  await page.keyboard.type("1111\n");
  await openId(page, "code:classic:a");
  await expect(status(page)).toContainText("9 guesses left");

  await typeId(page, "code:classic:b");
  await page.keyboard.press("Enter");
  await button(page, "Start anyway").click();
  await expect(status(page)).toHaveText("10 guesses left");
  await page.goto("/#/records/code");
  await expect(page.getByRole("row", { name: /^Classic 1 0/ })).toBeVisible();
});

test("R on the circuit board asks first", async ({ page }) => {
  await openStopped(page, "simon:board:a");
  const player = simonPlayer(page, "board", "keyboard");
  await player.press(1);
  await player.rounds(1);
  await page.keyboard.press("r");
  await button(page, "Cancel").click();
  await button(page, "Resume").click();
  await player.until("Level 2. Your turn");
});

test("time in play and half a guess outlast a reload", async ({ page }) => {
  await page.clock.install();
  await page.goto("/#/code");
  await button(page, "Play").waitFor();
  await stopClock(page);
  await button(page, "Play").click();
  await runUntilVisible(page, status(page), 10);
  const { secret } = start({ mode: "classic", seed: (await idOnScreen(page)).split(":")[2] });
  await page.keyboard.type(secret.slice(0, 2));
  await page.clock.runFor(8000);
  await page.reload();
  await runUntilVisible(page, status(page), 10);
  await page.keyboard.type(`${secret.slice(2)}\n`);
  await expect(status(page)).toContainText("You win");
  await page.goto("/#/records/code");
  await expect(page.getByRole("row", { name: /^Classic/ })).toContainText(/0:0[89]/);
});

test("the launcher's streak ends when a day is missed with it open", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-25T12:00:00");
  await page.goto("/#/daily");
  await button(page, "Play: Solve the Code").click();
  await expect(status(page)).toHaveText("10 guesses left");
  await page.keyboard.type(`${start({ mode: "classic", seed: "2026-12-25" }).secret}\n`);
  await page.goto("/#/");
  await expect(button(page, "Daily · 1")).toBeVisible();
  await page.clock.setFixedTime("2026-12-27T00:01:00");
  await expect(button(page, "Daily")).toBeVisible();
});

test("Continue follows the chosen card", async ({ page }) => {
  for (const mode of ["expert", "pegs"]) {
    await openId(page, `code:${mode}:a`);
    await page.keyboard.type("1111\n");
  }
  await page.goto("/#/code");
  await expect(button(page, "Continue")).toContainText("Pegs");
  await expect(button(page, "Play")).toBeFocused();
  for (const name of ["Expert", "Continue"]) await button(page, name).click();
  await expect(status(page)).toContainText("3 guesses left");
});

test("a letter on Simon's start screen plays the chosen mode, and resumes no other", async ({ page }) => {
  await openId(page, "simon:board:a");
  await page.goto("/#/simon");
  await expect(button(page, "Continue")).toBeVisible();
  await page.keyboard.press("k");
  await expect(page.locator("main.game h1")).toContainText("Classic");
});

test("Start again in a daily gives it up on request, and goes on as practice of the same game", async ({
  page,
}) => {
  await page.clock.setFixedTime("2026-12-25T12:00:00");
  await page.goto("/#/daily");
  await button(page, "Play: Simon Says").click();
  for (const name of ["Pause", "Start again"]) await button(page, name).click();
  await expect(button(page, "Resume")).toHaveCount(0);
  await expect(page).toHaveURL(/simon\/play\/2026-12-25$/);

  await page.goto("/#/daily");
  await button(page, "Play: Solve the Code").press("Enter");
  await status(page).waitFor();
  await page.keyboard.type("1111\n");
  for (const name of ["Pause", "Start again", "Start anyway"]) await button(page, name).click();
  await expect(page).toHaveURL(/code\/play\/practice$/);
  await expect(status(page)).toHaveText("10 guesses left");
  await page.keyboard.type("1111\n");
  for (const name of ["Pause", "Start again"]) await button(page, name).click();
  await expect(status(page)).toHaveText("10 guesses left");
  expect(await idOnScreen(page)).toBe("code:classic:2026-12-25");
});
