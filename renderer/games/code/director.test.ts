import { beforeEach, expect, test, vi } from "vitest";
import { mute, tableFor } from "../../../tests/support/arcade";
import { memoryHost } from "../../../tests/support/saves";
import { loadSaves } from "../../engine/players/players";
import { trophyCase } from "../../engine/results/trophies";
import { CodeDirector } from "./director";
import { code } from "./index";
import { statusOf } from "./narration";
import { codeRules, setupFor } from "./rules/game";
import { lootIn } from "./rules/heist";
import { bestGuess } from "./rules/hint";
import { collection, options } from "./saves";

beforeEach(() => loadSaves(memoryHost()));

function sitDown(mode = "classic") {
  const attempt = tableFor(code, codeRules).enter(setupFor({ mode, seed: "a" }));
  const sounds = mute({ pencil: vi.fn() });
  const director = new CodeDirector(attempt, {
    scene: mute(),
    sounds,
    bestGuess: async (known) => bestGuess(known),
  });
  return {
    attempt,
    director,
    sounds,
    type: (...actions) => actions.forEach((action) => director.press(action)),
  };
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

test("a digit typed after a hint starts a guess of the player's own", async () => {
  const { attempt, type } = sitDown();
  type("hint");
  await expect.poll(() => attempt.typed).toHaveLength(4);
  type("7");
  expect(attempt.typed).toBe("7");
});

test("a Heist has no hints, resumes between vaults, and keeps its loot", () => {
  const first = sitDown("heist");
  first.type("hint");
  expect([first.director.news.value, first.attempt.hinted]).toEqual(["A Heist has no hints.", false]);
  first.type(...first.attempt.state.secret, "enter");
  const { attempt, director, type } = sitDown("heist");
  type("1", "enter");
  expect(attempt.state.vault).toBe(0);
  director.moveOn();
  while (!attempt.outcome) type(...Array.from("00000"), "enter");
  expect([code.best(), collection.value]).toEqual(["Heist: 1 vault", [lootIn("a", 0)]]);
});

test("a riddle's marks and a half-typed answer are both there after a restart", () => {
  sitDown("riddle-easy").type("4", "cross", "3", "pencil", "pencil", "5", "5");
  const { state, typed } = sitDown("riddle-easy").attempt;
  expect([typed, state.riddle.notes]).toEqual(["4", "...x.........x.o.......x......"]);
});

test("a riddle that is over takes no more marks", () => {
  const { attempt, director, sounds, type } = sitDown("riddle-easy");
  type(...attempt.state.secret, "enter");
  director.cross("3");
  expect(sounds.pencil).not.toHaveBeenCalled();
});

test.each([
  ["put away before the first guess", ["helper"], 1],
  ["left on", [], undefined],
  ["put away after a guess", [...Array.from("0000"), "enter", "helper"], undefined],
  ["looked at between guesses", ["helper", ...Array.from("0000"), "enter", "helper", "helper"], undefined],
])("Bare hands, with the last game's helper %s", (_name, actions, reached) => {
  options.patch({ helper: true });
  const { attempt, type } = sitDown("expert");
  type(...actions, ...attempt.state.secret, "enter");
  expect([attempt.outcome.won, trophyCase.value.reached["bare-hands"]]).toEqual([true, reached]);
});

test("a second Enter leaves the clues of the guess in view", () => {
  const { attempt, director, type } = sitDown();
  type("7", "3", "9", "5", "enter", "enter");
  expect(statusOf(attempt.state, director.news.value)).toBe(
    "7 close, 3 close, 9 wrong, 5 wrong. 9 guesses left",
  );
});

test("a digit that is crossed out and back has its pencil marks again, even after a restart", () => {
  sitDown("riddle-easy").type("pencil", "5", "pencil", "5", "5", "cross", "5", "3");
  const { attempt, type } = sitDown("riddle-easy");
  type("cross", "5");
  expect(attempt.state.riddle.notes).toBe("...x.x.......x.o.......x......");
});

test("a riddle's last hint is still explained after a restart", () => {
  const first = sitDown("riddle-easy");
  first.type("hint", "hint", "cross", "9");
  const { director } = sitDown("riddle-easy");
  director.resume();
  expect(director.advice.value.step).toEqual(first.director.advice.value.step);
});

test("a riddle counts guesses, on the status line and in its record alike", () => {
  const { attempt, type } = sitDown("riddle-easy");
  type(...attempt.state.secret, "enter");
  expect(statusOf(attempt.state)).toContain("You win in 1 guess");
  expect(code.best()).toBe("Riddle, easy: 1 guess");
});
