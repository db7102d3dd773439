import { duePad, play, start } from "../../renderer/games/simon/rules/game";
import { readSetup } from "../../renderer/games/simon/rules/game-id";
import { openStopped, runUntil, runUntilVisible } from "../support/clock";
import { plugInGamepad } from "../support/gamepad";
import { button, expect, status, test } from "../support/page";
import { simonPlayer } from "../support/simon";

const names = ["Green", "Red", "Yellow", "Blue", "Orange", "Purple"];

test("Starter is won by touch, with a hand to show how @thorough", async ({ page }) => {
  await openStopped(page, "simon:starter:a");
  const player = simonPlayer(page, "starter", "touch");
  await player.until("Your turn");
  await expect(button(page, names[player.sequence[0]]).locator(".ghost-hand")).toBeVisible();
  await player.rounds(5);
  await runUntilVisible(page, button(page, "New game"), 500);
  await button(page, "New game").press("Enter");
  // A win by ID does not raise the goal.
  await runUntilVisible(page, page.getByRole("img", { name: "0 of 5 rounds" }));
});

test("Starter is lost with the third heart", async ({ page }) => {
  await openStopped(page, "simon:starter:a");
  const player = simonPlayer(page, "starter", "keyboard");
  for (let heart = 0; heart < 3; heart++) await player.failAt(1);
  await expect(status(page)).toContainText("Game over");
});

for (const [number, twist, device] of [
  [1, "backwards", "mouse"],
  [3, "turning", "keys"],
  [5, "crossing", "touch"],
  [7, "swapping", "gamepad"],
  [9, "pairs", "keys"],
  [11, "six", "touch"],
]) {
  test(`the challenge of ${twist} is won by ${device}`, async ({ page }) => {
    await openStopped(page, `simon:challenge-${number}:a`);
    const gamepad =
      device === "gamepad" && (await plugInGamepad(page, { letTimePass: () => page.clock.runFor(10) }));
    await button(page, "Start").click();
    let state = play(start(readSetup(`challenge-${number}`, "a", { goal: 8, players: 2 })), "ready");
    while (state.phase !== "won") {
      if (state.phase === "watch") {
        await runUntil(page, `Level ${state.sequence.length}. Your turn`, 800);
        state = play(state, "shown");
      }
      const pad = duePad(state);
      const place = state.layout.indexOf(pad);
      if (gamepad) await gamepad("ABYX"[place]);
      else if (device === "keys") await page.keyboard.press("qwas"[place]);
      else await button(page, names[pad])[device === "touch" ? "tap" : "click"]();
      state = play(state, pad);
    }
    await runUntilVisible(page, page.getByText("Opened by its ID, so it earns no record"), 500);
    await expect(page.getByRole("img", { name: "3 stars" })).toHaveCount(0);
    await expect(status(page)).toContainText("You win");
  });
}
