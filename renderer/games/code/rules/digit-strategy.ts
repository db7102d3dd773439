import { at, range, sum } from "../../../engine/rules/lists";
import { markDigit } from "./lock";

/**
 * The exact best guess in Classic and Expert. Places are judged apart, but the game ends only when all four
 * are right, so the best digit for one place depends on the others and they are searched together.
 */

/** A set of possible digits, reduced to how it can be split. {0, 1} and {7, 8} are the same shape. */
interface Shape {
  id: number;
  size: number;
  splits: Split[];
  /** For each number of guesses, the most of these digits that it could possibly find. */
  reach: number[];
}

interface Split {
  /** Whether the digit guessed is itself possible. */
  canHit: boolean;
  /** What is left after each clue that can come, a hit first. */
  parts: Shape[];
  reach: number[];
}

/** Losing one more code outweighs any number of guesses saved on the others. */
const lossCost = 1e6;
/** No position needs more guesses than this, so a larger allowance changes nothing. */
const enoughGuesses = 6;

const allowances = range(enoughGuesses + 1);
const known: Shape = { id: 0, size: 1, splits: [], reach: allowances.map((guesses) => Math.min(guesses, 1)) };
known.splits.push({ canHit: true, parts: [known], reach: known.reach });
const shapesBySplits = new Map<string, Shape>();
const shapesByDigits = new Map<string, Shape>();
const costs = new Map<number, number>();

const nameOf = ({ canHit, parts }: Split): string => `${canHit}:${parts.map(({ id }) => id).join()}`;

/** Each different way to split some digits, with a guess that makes it. */
function splitsOf(digits: number[]): (Split & { digit: number })[] {
  const found = new Map<string, Split & { digit: number }>();
  for (const digit of [...digits, ...range(10)]) {
    const groups = ["close", "wrong"].map((mark) =>
      digits.filter((other) => markDigit(digit, other) === mark),
    );
    if (groups.some((group) => group.length === digits.length)) continue;
    const canHit = digits.includes(digit);
    const rest = groups
      .filter((group) => group.length > 0)
      .map(shapeOf)
      .sort((a, b) => a.id - b.id);
    const reach = allowances.map(
      (guesses) => guesses && Number(canHit) + sum(rest.map((part) => at(part.reach, guesses - 1))),
    );
    const split = { digit, canHit, reach, parts: canHit ? [known, ...rest] : rest };
    if (!found.has(nameOf(split))) found.set(nameOf(split), split);
  }
  return [...found.values()];
}

function shapeOf(digits: number[]): Shape {
  if (digits.length === 1) return known;
  const cached = shapesByDigits.get(digits.join());
  if (cached) return cached;
  const splits = splitsOf(digits);
  const name = splits.map(nameOf).sort().join(" ");
  const reach = allowances.map((guesses) => Math.max(...splits.map((split) => at(split.reach, guesses))));
  const shape = shapesBySplits.get(name) ?? {
    id: shapesBySplits.size + 1,
    size: digits.length,
    splits,
    reach,
  };
  shapesBySplits.set(name, shape);
  shapesByDigits.set(digits.join(), shape);
  return shape;
}

function* combinations<Item>([first = [], second = [], third = [], fourth = []]: Item[][]): Generator<
  Item[]
> {
  for (const a of first)
    for (const b of second) for (const c of third) for (const d of fourth) yield [a, b, c, d];
}

const codeCount = (places: Shape[]): number => places.reduce((product, { size }) => product * size, 1);

/** The guesses needed from here, summed over every code still possible. */
function costOf(places: Shape[], guessesLeft: number): number {
  if (guessesLeft === 0) return codeCount(places) * lossCost;
  const key = places
    .map(({ id }) => id)
    .sort((a, b) => a - b)
    .reduce((packed, id) => packed * 1024 + id, guessesLeft);
  const cost =
    costs.get(key) ??
    bestOf(
      places.map(({ splits }) => splits),
      guessesLeft,
    ).cost;
  costs.set(key, cost);
  return cost;
}

/** What a guess would cost if every place then did its best for every number of guesses at once. */
function leastCostOf(guess: Split[], guessesLeft: number): number {
  const foundIn = (guesses: number): number =>
    guess.reduce((product, { reach }) => product * at(reach, guesses), 1);
  const missedBy = (guesses: number): number => foundIn(enoughGuesses) - foundIn(guesses);
  return sum(range(guessesLeft).map(missedBy)) + missedBy(guessesLeft) * lossCost;
}

function bestOf<Choice extends Split>(
  choices: Choice[][],
  guessesLeft: number,
): { cost: number; guess: Choice[] } {
  let best: { cost: number; guess: Choice[] } = { cost: Infinity, guess: [] };
  const hopes = [...combinations(choices)].map((guess) => ({
    guess,
    least: leastCostOf(guess, guessesLeft),
  }));
  for (const { guess, least } of hopes.sort((a, b) => a.least - b.least)) {
    if (least >= best.cost) break;
    // The first outcome is the one in which every place hits.
    let isWin = guess.every(({ canHit }) => canHit);
    let cost = 0;
    for (const outcome of combinations(guess.map(({ parts }) => parts))) {
      cost += codeCount(outcome) + (isWin ? 0 : costOf(outcome, guessesLeft - 1));
      isWin = false;
      if (cost >= best.cost) break;
    }
    if (cost < best.cost) best = { cost, guess };
  }
  return best;
}

/** Wins as many codes as the guesses left allow, and then in the fewest guesses on average. */
export function bestDigitGuess(possible: number[][], guessesLeft: number): string {
  const { guess } = bestOf(possible.map(splitsOf), Math.min(guessesLeft, enoughGuesses));
  return range(possible.length)
    .map((place) => at(guess, place).digit)
    .join("");
}
