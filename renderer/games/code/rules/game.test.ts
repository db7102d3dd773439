import { expect, test } from "vitest";
import { resultGrid, statusOf } from "../narration";
import { play, setupFor, start } from "./game";
import { allCodes, digitLock, markPegs, marksOf, pegLock } from "./lock";
import { codesLeft, possibleDigits } from "./possibilities";
import { sealCode } from "./set-code";

const allPegCodes = allCodes(pegLock);
const against = (secret, mode, ...guesses) => guesses.reduce(play, { ...start({ mode, seed: "" }), secret });

test("the status gives each digit's clue and the guesses left", () => {
  expect(statusOf(against("1591", "classic"))).toBe("10 guesses left");
  expect(statusOf(against("1591", "classic", "7395"))).toBe(
    "7 wrong, 3 close, 9 correct, 5 wrong. 9 guesses left",
  );
  expect(statusOf(against("1591", "expert", "0000", "0000", "0000"))).toMatch(/ 1 guess left$/);
  expect(statusOf(against("0591", "expert", "0000", "0000", "0000", "0000"))).toMatch(/The code was 0591$/);
});

test("9 and 0 are far apart, and close ends at 2", () => {
  expect(marksOf(digitLock, "9055", "0978")).toEqual(["wrong", "wrong", "close", "wrong"]);
});

test("a leading zero is a digit, and a short guess is free", () => {
  expect(against("0007", "classic", "0007").outcome).toBe("won");
  expect(against("0007", "classic", "007")).toBeUndefined();
  expect(against("1234", "pegs", "1237")).toBeUndefined();
});

test("Pegs scoring agrees with a count by symbol, repeats included", () => {
  const counts = new Map(
    allPegCodes.map((code) => [code, [1, 2, 3, 4, 5, 6].map((symbol) => code.split(symbol).length - 1)]),
  );
  const times = (code, symbol) => counts.get(code)[symbol - 1];
  const disagreements = allPegCodes
    .filter((_code, index) => index % 7 === 0)
    .flatMap((guess) =>
      allPegCodes.filter((secret) => {
        const placed = [0, 1, 2, 3].filter((place) => guess[place] === secret[place]).length;
        const shared = [1, 2, 3, 4, 5, 6].reduce(
          (all, symbol) => all + Math.min(times(guess, symbol), times(secret, symbol)),
          0,
        );
        return (
          markPegs(guess, secret).join("") !==
          "correct".repeat(placed) + "close".repeat(shared - placed) + "wrong".repeat(4 - shared)
        );
      }),
    );
  expect(disagreements).toEqual([]);
});

test("the helper and the review count what is still possible", () => {
  const state = against("1591", "classic", "7395");
  expect(possibleDigits(state)).toEqual([[0, 1, 2, 3, 4], [1, 2, 4, 5], [9], [0, 1, 2, 8, 9]]);
  expect(codesLeft(state)).toBe(100);
});

test("a copied result has no digit of the game in it", () => {
  expect(resultGrid(against("1591", "classic", "7395", "1591"), "Code", true)).toBe(
    "Code 2/10 with a hint\n🟥🟨🟩🟥\n🟩🟩🟩🟩",
  );
});

test("a seed keeps its code", () => {
  expect(start({ mode: "classic", seed: "a" }).secret).toBe("5552");
});

test("a set code comes back from an ID that has no digit in it, and a mistyped ID is refused", () => {
  for (const [mode, code] of [
    ["set-classic", "0907"],
    ["set-pegs", "6116"],
  ]) {
    const seed = sealCode(code, "luck");
    expect(seed).toMatch(/^[a-z]{7}$/);
    expect(sealCode(code, "other luck")).not.toBe(seed);
    expect(start(setupFor({ mode, seed })).secret).toBe(code);
    expect(setupFor({ mode, seed: seed.slice(1) })).toBeUndefined();
  }
  expect(setupFor({ mode: "set-pegs", seed: sealCode("0907", "luck") })).toBeUndefined();
  expect(sealCode("0907", "luck")).toMatchInlineSnapshot(`"cztnmph"`);
});
