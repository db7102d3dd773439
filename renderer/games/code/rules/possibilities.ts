import { at, range } from "../../../engine/rules/lists";
import { allCodes, countsOf, givesCounts, type Lock, markDigit, pegClue, type Row } from "./lock";

/** Every code that would give a row its two counts. */
export function codesGiving(lock: Lock, row: Row, among = allCodes(lock)): string[] {
  const { placed, misplaced } = countsOf(row);
  const clue = placed * 6 + placed + misplaced;
  return among.filter((code) => pegClue(row.guess, code) === clue);
}

type Clues = { lock: Lock; rows: readonly Row[] };

export function possiblePegCodes({ lock, rows }: Clues): string[] {
  return rows.reduce((codes, row) => codesGiving(lock, row, codes), allCodes(lock));
}

/** For each place, the digits that fit every clue so far. */
export function possibleDigits(known: Clues): number[][] {
  const { lock, rows } = known;
  const codes = givesCounts(lock) ? possiblePegCodes(known) : undefined;
  return range(lock.places).map((place) =>
    range(10).filter((digit) =>
      codes
        ? codes.some((code) => Number(code[place]) === digit)
        : rows.every(({ guess, marks }) =>
            ["hidden", markDigit(Number(guess[place]), digit, lock.reach)].includes(at(marks, place)),
          ),
    ),
  );
}

export function codesLeft(known: Clues): number {
  if (givesCounts(known.lock)) return possiblePegCodes(known).length;
  return possibleDigits(known).reduce((product, digits) => product * digits.length, 1);
}
