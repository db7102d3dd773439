import { start } from "../../renderer/games/code/rules/game";
import { button, expect, status } from "./page";

export async function idOnScreen(page) {
  await button(page, "Pause").click();
  const id = await page.locator(".game-id").textContent();
  await button(page, "Resume").click();
  return id;
}

/** Starts a Classic code with Play, and returns a wrong guess and the right one. */
export async function startACode(page) {
  await page.goto("/#/code");
  await button(page, "Play").click();
  const { secret } = start({ mode: "classic", seed: (await idOnScreen(page)).split(":")[2] });
  return { secret, wrong: secret === "1111" ? "2222" : "1111" };
}

export async function winACode(page, guesses = 2) {
  const { secret, wrong } = await startACode(page);
  await page.keyboard.type(`${`${wrong}\n`.repeat(guesses - 1)}${secret}\n`);
  await expect(status(page)).toContainText("You win");
  return secret;
}
