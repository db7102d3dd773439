import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../../../engine/rules/lists";
import { bestDigitGuess } from "./digit-strategy";
import { bestGuess } from "./hint";
import { allCodes, markDigit, marksOf, pegLock } from "./lock";
import { modeRules } from "./modes";

const allDigitCodes = range(10_000).map((code) => String(code).padStart(4, "0"));

/** Follows the hint against every code, and returns how many guesses each took. */
function guessCounts(mode, codes) {
  const hints = new Map();
  return codes.map((secret) => {
    const rows = [];
    while (rows.at(-1)?.guess !== secret) {
      const key = JSON.stringify(rows);
      if (!hints.has(key))
        hints.set(
          key,
          bestGuess({
            lock: modeRules[mode].lock,
            rows,
            guessesLeft: modeRules[mode].guessLimit - rows.length,
          }),
        );
      rows.push({ guess: hints.get(key), marks: marksOf(modeRules[mode].lock, hints.get(key), secret) });
    }
    return rows.length;
  });
}

const total = (counts) => counts.reduce((a, b) => a + b);

test.each(["classic", "expert"])(
  "the %s hint solves all 10,000 codes in 4 guesses, 3.7517 on average",
  (mode) => {
    const counts = guessCounts(mode, allDigitCodes);
    expect(Math.max(...counts)).toBe(4);
    expect(total(counts)).toBe(37_517);
  },
);

test("the Pegs hint solves all 1,296 codes in 5 guesses, 4.476 on average", () => {
  const counts = guessCounts("pegs", allCodes(pegLock));
  expect(Math.max(...counts)).toBe(5);
  expect(total(counts) / 1296).toBeCloseTo(4.476, 3);
});

test("after any guesses, the hint is as good as the best that a plain search of two places finds", () => {
  const memo = new Map();
  const groups = (digits, guess) =>
    ["correct", "close", "wrong"].map((mark) => digits.filter((digit) => markDigit(guess, digit) === mark));
  const costWith = ([a, b], guess, left) =>
    total(
      groups(a, guess[0]).flatMap((x, i) =>
        groups(b, guess[1]).map(
          (y, j) => x.length * y.length && x.length * y.length + (i + j && least([x, y], left - 1)),
        ),
      ),
    );
  const least = (places, left) => {
    if (left === 0) return places[0].length * places[1].length * 1e6;
    const key = JSON.stringify([places, left]);
    if (!memo.has(key))
      memo.set(
        key,
        Math.min(...range(100).map((guess) => costWith(places, [guess % 10, Math.floor(guess / 10)], left))),
      );
    return memo.get(key);
  };
  const digits = fc.subarray(range(10), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(digits, digits, fc.integer({ min: 1, max: 4 }), (a, b, left) => {
      const hint = Array.from(bestDigitGuess([a, b, [0], [0]], left), Number);
      expect(costWith([a, b], hint, left)).toBe(least([a, b], left));
    }),
    { numRuns: 60 },
  );
});
