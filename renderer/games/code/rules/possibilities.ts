import { range } from "../../../engine/lists";
import { codeLength, type Knowledge, markDigit, markPegs } from "./game";

export const allPegCodes = range(6 ** codeLength).map((index) =>
  Array.from(index.toString(6).padStart(codeLength, "0"), (digit) => Number(digit) + 1).join(""),
);

export function possiblePegCodes({ rows }: Knowledge): string[] {
  return allPegCodes.filter((code) =>
    rows.every(({ guess, marks }) => markPegs(guess, code).join() === marks.join()),
  );
}

/** For each place, the digits that fit every clue so far. */
export function possibleDigits(known: Knowledge): number[][] {
  const codes = known.mode === "pegs" ? possiblePegCodes(known) : undefined;
  return range(codeLength).map((place) =>
    range(10).filter((digit) =>
      codes
        ? codes.some((code) => Number(code[place]) === digit)
        : known.rows.every(({ guess, marks }) => markDigit(Number(guess[place]), digit) === marks[place]),
    ),
  );
}

export function codesLeft(known: Knowledge): number {
  if (known.mode === "pegs") return possiblePegCodes(known).length;
  return possibleDigits(known).reduce((product, digits) => product * digits.length, 1);
}
