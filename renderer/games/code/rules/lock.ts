import { range } from "../../../engine/rules/lists";
import type { Random } from "../../../engine/rules/random";

export type Mark = "correct" | "close" | "wrong" | "hidden";

/** What a code is made of, and how a guess at it is answered. */
export interface Lock {
  places: number;
  symbols: string;
  /** How far off a digit may be and still be close. A lock without it answers with Pegs' two counts. */
  reach?: number;
  /** A shutter hides the clue of one place, and moves on by a place with each guess. */
  hasShutter?: boolean;
  /** Whether its symbols are shown as gems. */
  hasGems?: boolean;
}

export interface Row {
  guess: string;
  /** One for each place. Pegs' are sorted, since they belong to no place. */
  marks: Mark[];
}

export const digitLock: Lock = { places: 4, symbols: "0123456789", reach: 2 };
export const pegLock: Lock = { places: 4, symbols: "123456", hasGems: true };

export const givesCounts = ({ reach }: Lock): boolean => reach === undefined;

export function markDigit(guess: number, secret: number, reach = 2): Mark {
  return guess === secret ? "correct" : Math.abs(guess - secret) <= reach ? "close" : "wrong";
}

/** Right places times six, plus right symbols in any place. A number, since a hint compares a million of them. */
export function pegClue(guess: string, secret: string): number {
  let correct = 0;
  let shared = 0;
  // Three bits for each digit, counting how often the secret still has it.
  let unmatched = 0;
  for (let place = 0; place < guess.length; place++) unmatched += 1 << (3 * (secret.charCodeAt(place) & 15));
  for (let place = 0; place < guess.length; place++) {
    const symbol = guess.charCodeAt(place);
    const shift = 3 * (symbol & 15);
    if (symbol === secret.charCodeAt(place)) correct++;
    if (((unmatched >> shift) & 7) === 0) continue;
    unmatched -= 1 << shift;
    shared++;
  }
  return correct * 6 + shared;
}

export function markPegs(guess: string, secret: string): Mark[] {
  const clue = pegClue(guess, secret);
  const [correct, shared] = [Math.floor(clue / 6), clue % 6];
  return range(guess.length).map((peg) => (peg < correct ? "correct" : peg < shared ? "close" : "wrong"));
}

export function countsOf({ marks }: Row): { placed: number; misplaced: number } {
  const times = (mark: Mark): number => marks.filter((other) => other === mark).length;
  return { placed: times("correct"), misplaced: times("close") };
}

export function shutterAt({ hasShutter, places }: Lock, turn: number): number | undefined {
  return hasShutter ? turn % places : undefined;
}

export function marksOf(lock: Lock, guess: string, secret: string, turn = 0): Mark[] {
  if (givesCounts(lock)) return markPegs(guess, secret);
  return range(lock.places).map((place) =>
    place === shutterAt(lock, turn) && guess !== secret
      ? "hidden"
      : markDigit(Number(guess[place]), Number(secret[place]), lock.reach),
  );
}

export function fitsLock({ places, symbols }: Lock, code: string): boolean {
  return code.length === places && Array.from(code).every((symbol) => symbols.includes(symbol));
}

export function drawCode({ places, symbols }: Lock, random: Random): string {
  return range(places)
    .map(() => random.pick(symbols))
    .join("");
}

const codeLists = new Map<string, string[]>();

/** In rising order. */
export function allCodes({ places, symbols }: Lock): string[] {
  const name = `${places} ${symbols}`;
  const codes =
    codeLists.get(name) ??
    range(places).reduce(
      (heads) => heads.flatMap((head) => Array.from(symbols, (symbol) => head + symbol)),
      [""],
    );
  codeLists.set(name, codes);
  return codes;
}
