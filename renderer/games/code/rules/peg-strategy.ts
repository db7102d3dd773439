import { at } from "../../../engine/rules/lists";
import { allCodes, pegClue, pegLock } from "./lock";

/** Knuth's rule: the guess whose worst clue leaves the fewest codes. Ties go to a possible code, then to the lowest. */
export function bestPegGuess(possible: string[], guessesLeft: number, others = allCodes(pegLock)): string {
  let best = { guess: at(possible, 0), worst: Infinity };
  // A last guess that cannot be the code is no use.
  if (guessesLeft === 1) return best.guess;
  for (const guess of [...possible, ...others]) {
    const counts = new Uint16Array(36);
    let worst = 0;
    for (const code of possible) {
      const clue = pegClue(guess, code);
      const count = (counts[clue] = at(counts, clue) + 1);
      worst = Math.max(worst, count);
      if (worst >= best.worst) break;
    }
    if (worst < best.worst) best = { guess, worst };
  }
  return best.guess;
}
