import { bestDigitGuess } from "./digit-strategy";
import type { Knowledge } from "./game";
import { givesCounts } from "./lock";
import { bestPegGuess } from "./peg-strategy";
import { possibleDigits, possiblePegCodes } from "./possibilities";

/** For the locks of Classic and Pegs. */
export function bestGuess(known: Knowledge): string {
  return givesCounts(known.lock)
    ? bestPegGuess(possiblePegCodes(known), known.guessesLeft)
    : bestDigitGuess(possibleDigits(known), known.guessesLeft);
}
