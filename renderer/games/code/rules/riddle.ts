import { at } from "../../../engine/rules/lists";
import { Random } from "../../../engine/rules/random";
import { allCodes, drawCode, type Lock, markPegs, pegClue, type Row } from "./lock";
import { codesGiving } from "./possibilities";
import { isSettled, Reasoner } from "./reasoning";

// Game IDs depend on every draw made here. A better generator needs a new mode name.
export const riddleLevels = ["easy", "medium", "hard"] as const;
export type RiddleLevel = (typeof riddleLevels)[number];

export interface Riddle {
  lock: Lock;
  rows: Row[];
  answer: string;
}

const recipes: Record<
  RiddleLevel,
  { lock: Lock; rows: [fewest: number, most: number]; needsSupposition: boolean }
> = {
  easy: { lock: { places: 3, symbols: "0123456789" }, rows: [4, 5], needsSupposition: false },
  medium: { lock: { places: 4, symbols: "1234567" }, rows: [4, 6], needsSupposition: false },
  hard: { lock: { places: 5, symbols: "1234567" }, rows: [5, 7], needsSupposition: true },
};

/** Adds guesses until one code is left. Undefined if that takes too many. */
function drawRows(lock: Lock, answer: string, most: number, random: Random): Row[] | undefined {
  const rows: Row[] = [];
  let possible = allCodes(lock);
  for (let tries = 0; possible.length > 1; tries++) {
    if (rows.length > most || tries > 40) return undefined;
    // A row without repeats is much easier to read.
    const guess = random.shuffled(Array.from(lock.symbols)).slice(0, lock.places).join("");
    const clue = pegClue(guess, answer);
    const left = possible.filter((code) => pegClue(guess, code) === clue);
    if (guess === answer || left.length * 2 > possible.length) continue;
    rows.push({ guess, marks: markPegs(guess, answer) });
    possible = left;
  }
  return rows;
}

function withoutSpareRows(lock: Lock, rows: Row[]): Row[] {
  const fitting = new Map<Row, string[]>();
  const isEnough = (some: Row[]): boolean => {
    const first = at(some, 0);
    fitting.set(first, fitting.get(first) ?? codesGiving(lock, first));
    return (
      some.slice(1).reduce((codes, row) => codesGiving(lock, row, codes), fitting.get(first) ?? []).length ===
      1
    );
  };
  // From the end, so that the first row, whose codes take longest to list, stays first.
  return rows.reduceRight((kept, row) => {
    const others = kept.filter((other) => other !== row);
    return others.length > 0 && isEnough(others) ? others : kept;
  }, rows);
}

export function makeRiddle(seed: string, level: RiddleLevel): Riddle {
  const random = new Random(`code:riddle-${level}:${seed}`);
  const {
    lock,
    rows: [fewest, most],
    needsSupposition,
  } = recipes[level];
  for (;;) {
    const answer = drawCode(lock, random);
    const drawn = drawRows(lock, answer, most, random);
    if (!drawn) continue;
    const rows = level === "easy" ? drawn : withoutSpareRows(lock, drawn);
    if (rows.length < fewest || rows.length > most) continue;
    const reasoner = new Reasoner(lock, rows);
    if (isSettled(reasoner.followThrough(reasoner.open).options) !== needsSupposition)
      return { lock, answer, rows: random.shuffled(rows) };
  }
}
