import { range } from "../../renderer/engine/rules/lists";
import { isOpen, play, start, vaultsOpened } from "../../renderer/games/code/rules/game";
import { givesCounts, markDigit, shutterAt } from "../../renderer/games/code/rules/lock";
import { bestPegGuess } from "../../renderer/games/code/rules/peg-strategy";
import { possibleDigits, possiblePegCodes } from "../../renderer/games/code/rules/possibilities";

/** Any code that still fits. */
export function anyFitting(state, random) {
  if (givesCounts(state.lock)) return random.pick(possiblePegCodes(state));
  for (;;) {
    const guess = possibleDigits(state)
      .map((digits) => random.pick(digits))
      .join("");
    if (!state.rows.some((row) => row.guess === guess)) return guess;
  }
}

const costs = new Map();

/** The digit that finds one place soonest. Late finds weigh heavily, since the slowest place decides. */
function bestDigit(digits, reach) {
  if (digits.length === 1) return { digit: digits[0], cost: 1 };
  const name = `${reach} ${digits}`;
  if (!costs.has(name)) {
    const tries = range(10).flatMap((digit) => {
      const parts = ["close", "wrong"].map((mark) =>
        digits.filter((other) => markDigit(digit, other, reach) === mark),
      );
      if (parts.some(({ length }) => length === digits.length)) return [];
      const later = parts.reduce((total, part) => total + (part.length && bestDigit(part, reach).cost), 0);
      return { digit, cost: Number(digits.includes(digit)) + 4 * later };
    });
    costs.set(name, tries.sort((a, b) => a.cost - b.cost)[0]);
  }
  return costs.get(name);
}

/** Knuth's rule for gems, and otherwise the best digit for each place by itself. */
export function bestKnown(state, random) {
  const { lock, rows, guessesLeft } = state;
  if (givesCounts(lock)) {
    if (rows.length === 0) return "11223".slice(0, lock.places);
    return bestPegGuess(possiblePegCodes(state), guessesLeft, lock.places > 4 ? [] : undefined);
  }
  if (guessesLeft === 1) return anyFitting(state, random);

  return possibleDigits(state)
    .map((digits, place) =>
      place === shutterAt(lock, rows.length) ? random.pick(digits) : bestDigit(digits, lock.reach).digit,
    )
    .join("");
}

export function runHeist(seed, guesser, random) {
  let state = start({ rulesVersion: 1, mode: "heist", seed });
  const moves = [];
  while (state.outcome === "playing") {
    moves.push(isOpen(state) ? "on" : guesser(state, random));
    state = play(state, moves.at(-1));
  }
  return { moves, vaults: vaultsOpened(state) };
}
