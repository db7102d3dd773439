import fc from "fast-check";
import { expect, test } from "vitest";
import { describeAdvice } from "../narration";
import { codeRules, play, start } from "./game";
import { allCodes, countsOf, markPegs } from "./lock";
import { adviceFor, blankNotes, crossed, cycled } from "./notes";
import { makeRiddle, riddleLevels } from "./riddle";

/** Counted by crossing off, and sharing nothing with the game. */
function plainCounts(guess, code) {
  const rest = Array.from(code);
  const shared = Array.from(guess).filter(
    (symbol) => rest.includes(symbol) && rest.splice(rest.indexOf(symbol), 1),
  ).length;
  const placed = Array.from(guess).filter((symbol, place) => code[place] === symbol).length;
  return `${placed} ${shared - placed}`;
}

function hintsFor(riddle) {
  const hints = [adviceFor(riddle, blankNotes(riddle.lock))];
  while (hints.at(-1).step) hints.push(adviceFor(riddle, hints.at(-1).notes));
  return hints;
}

test.each([
  ["easy", 3, 25],
  ["medium", 4, 12],
  ["hard", 5, 3],
])("%s riddles have true clues and one answer, which hints reach", (level, places, numRuns) => {
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const riddle = makeRiddle(seed, level);
      const { lock, rows, answer } = riddle;
      const clues = rows.map((row) => Object.values(countsOf(row)).join(" "));
      const brokenRows = allCodes(lock).map((code) =>
        [...rows.keys()].filter((row) => plainCounts(rows[row].guess, code) !== clues[row]),
      );
      const neededRows = new Set(brokenRows.filter(({ length }) => length === 1).flat());
      const hints = hintsFor(riddle);

      expect(answer).toHaveLength(places);
      expect(allCodes(lock).filter((_, index) => brokenRows[index].length === 0)).toEqual([answer]);
      expect(rows.map(({ guess }) => guess)).not.toContain(answer);
      expect(level === "easy" || neededRows.size === rows.length).toBe(true);
      expect(hints.at(-2).step.options.join("")).toBe(answer);
      expect(hints.some(({ step }) => step?.kind === "supposition")).toBe(level === "hard");
    }),
    { numRuns },
  );
});

const wellKnown = {
  lock: { places: 3, symbols: "0123456789" },
  answer: "042",
  rows: ["682", "614", "206", "738", "780"].map((guess) => ({ guess, marks: markPegs(guess, "042") })),
};

test("the hints talk through the well-known lock", () => {
  expect(hintsFor(wellKnown).map((advice) => describeAdvice(advice, wellKnown.rows))).toMatchInlineSnapshot();
});

test("a hint first takes back a mark that rules out the answer", () => {
  const { lock } = wellKnown;
  expect(adviceFor(wellKnown, cycled(lock, blankNotes(lock), 1, "4"))).toEqual({
    slip: { place: 1, symbol: "4" },
    notes: blankNotes(lock),
  });
});

test("marks are free, and three wrong answers lose with no clue given", () => {
  const first = start({ rulesVersion: 1, mode: "riddle-easy", seed: "a" });
  const marked = play(first, crossed(first.lock, first.riddle.notes, "3"));
  expect(marked).toMatchObject({ guessesLeft: 3, riddle: { notes: "...x......".repeat(3) } });
  const lost = ["000", "000", "000"].reduce(play, marked);
  expect([codeRules.outcome(lost), lost.rows[0].marks]).toEqual([
    { won: false },
    ["hidden", "hidden", "hidden"],
  ]);
});

test("seeds keep their riddles", () => {
  expect(
    riddleLevels
      .map((level) => makeRiddle("a", level))
      .map(({ rows, answer }) => `${rows.map(({ guess }) => guess).join(" ")} = ${answer}`),
  ).toMatchInlineSnapshot();
});
