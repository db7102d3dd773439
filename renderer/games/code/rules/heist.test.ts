import { expect, test } from "vitest";
import { anyFitting, runHeist } from "../../../../tests/support/heist";
import { range } from "../../../engine/rules/lists";
import { Random } from "../../../engine/rules/random";
import { statusOf } from "../narration";
import { codeRules, lootOf, play, start } from "./game";
import { vaultAt } from "./heist";
import { marksOf } from "./lock";

const first = start({ rulesVersion: 1, mode: "heist", seed: "a" });

test("an open vault pays, and takes no guess until the player goes on", () => {
  const open = ["0000", first.secret].reduce(play, first);
  expect(statusOf(open)).toMatch(/^Vault 1 is open: .*\. 11 guesses left$/);
  expect([play(open, "0000"), play(first, "on")]).toEqual([undefined, undefined]);
  expect(statusOf(play(open, "on"))).toBe("Vault 2. 11 guesses left");
  expect(codeRules.scoreSoFar(open)).toBe(1);
});

test("the last guess in the purse may still open a vault and go on", () => {
  expect([...Array(9).fill("0000"), first.secret].reduce(play, first)).toMatchObject({
    outcome: "playing",
    guessesLeft: 3,
  });
  expect(codeRules.outcome(Array(10).fill("0000").reduce(play, first))).toEqual({
    won: false,
    score: undefined,
  });
});

test("the shutter moves on a place with each guess, and hides nothing of the right code", () => {
  const { lock } = vaultAt(3);
  expect([0, 1, 5].map((turn) => marksOf(lock, "00000", "00009", turn).indexOf("hidden"))).toEqual([0, 1, 0]);
  expect(marksOf(lock, "00009", "00009", 0)).not.toContain("hidden");
});

test("even a player who knows every code comes to an end", () => {
  expect(runHeist("a", ({ secret }) => secret).vaults).toBe(55);
});

test("guessing any code that fits opens about five vaults", () => {
  const total = range(100).reduce(
    (all, seed) => all + runHeist(`${seed}`, anyFitting, new Random(`${seed}`)).vaults,
    0,
  );
  expect(Math.round(total / 100)).toBe(5);
});

test("a seed keeps its vaults and its loot", () => {
  let state = first;
  const vaults = range(13).map(() => {
    const text = `${state.secret}/${lootOf(state)}`;
    state = [state.secret, "on"].reduce(play, state);
    return text;
  });
  expect(vaults.join(" ")).toMatchInlineSnapshot(
    `"7281/0 61375/1 904238/2 87240/3 41395/4 6631/5 88426/7 3252/6 14223/8 892396/9 7901/10 69039/11 848741/13"`,
  );
});
