import { beforeEach, expect, test } from "vitest";
import { mute, tableFor } from "../../../tests/support/arcade";
import { memoryHost } from "../../../tests/support/saves";
import { loadSaves } from "../../engine/players";
import { CodeDirector } from "./director";
import { code } from "./index";
import { statusOf } from "./narration";
import { codeRules, setupFor } from "./rules/game";
import { bestGuess } from "./rules/hint";

beforeEach(() => loadSaves(memoryHost()));

function sitDown() {
  const attempt = tableFor(code, codeRules).enter(setupFor({ mode: "classic", seed: "a" }));
  const director = new CodeDirector(attempt, {
    scene: mute(),
    sounds: mute(),
    bestGuess: async (known) => bestGuess(known),
  });
  return { attempt, director, type: (...actions) => actions.forEach((action) => director.press(action)) };
}

test("a short guess costs nothing, and its digits are there after a restart", () => {
  const first = sitDown();
  first.type("5", "5", "9", "erase", "enter");
  expect(statusOf(first.attempt.state, first.director.news.value)).toBe(
    "A guess needs four digits. 10 guesses left",
  );
  const { attempt, type } = sitDown();
  type("5", "2", "enter");
  expect(attempt.outcome).toEqual({ won: true, score: 1 });
});

test("a game won by hints is won, and is no best", async () => {
  const { attempt, type } = sitDown();
  while (!attempt.outcome) {
    type("hint");
    await expect.poll(() => attempt.typed).toHaveLength(4);
    type("enter");
  }
  expect([code.recordOf("classic").won, code.best()]).toEqual([1, undefined]);
});
