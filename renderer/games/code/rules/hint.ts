import { bestDigitGuess } from "./digit-strategy";
import { guessesLeft, type Knowledge } from "./game";
import { bestPegGuess } from "./peg-strategy";
import { possibleDigits, possiblePegCodes } from "./possibilities";

export function bestGuess(known: Knowledge): string {
  return known.mode === "pegs"
    ? bestPegGuess(possiblePegCodes(known), guessesLeft(known))
    : bestDigitGuess(possibleDigits(known), guessesLeft(known));
}
