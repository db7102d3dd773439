import { at, range } from "../../../engine/rules/lists";
import type { Lock } from "./lock";
import { Reasoner, type Step } from "./reasoning";
import type { Riddle } from "./riddle";

/** A riddle's pencil marks: one character for each symbol of each place. */
export type Notes = string;
export const note = { open: ".", out: "x", pencilled: "o" };

export const blankNotes = ({ places, symbols }: Lock): Notes => note.open.repeat(places * symbols.length);

export function noteAt({ symbols }: Lock, notes: Notes, place: number, symbol: string): string {
  return notes.charAt(place * symbols.length + symbols.indexOf(symbol));
}

function rewritten(
  { symbols }: Lock,
  notes: Notes,
  change: (old: string, place: number, symbol: string) => string,
): Notes {
  return Array.from(notes, (old, index) =>
    change(old, Math.floor(index / symbols.length), symbols.charAt(index % symbols.length)),
  ).join("");
}

export function isCrossedOut(lock: Lock, notes: Notes, symbol: string): boolean {
  return range(lock.places).every((place) => noteAt(lock, notes, place, symbol) === note.out);
}

/** Crosses a symbol out of every place, or brings it back with the marks that it last had in the `earlier` notes. */
export function crossed(lock: Lock, notes: Notes, symbol: string, earlier: readonly Notes[] = []): Notes {
  if (!isCrossedOut(lock, notes, symbol))
    return rewritten(lock, notes, (old, _place, own) => (own === symbol ? note.out : old));
  const before = earlier.findLast((each) => !isCrossedOut(lock, each, symbol)) ?? blankNotes(lock);
  return rewritten(lock, notes, (old, place, own) =>
    own === symbol ? noteAt(lock, before, place, own) : old,
  );
}

/** In one place, a symbol goes from open to crossed out, to pencilled in, and round again. */
export function cycled(lock: Lock, notes: Notes, place: number, symbol: string): Notes {
  const next = { [note.open]: note.out, [note.out]: note.pencilled };
  return rewritten(lock, notes, (old, ownPlace, own) =>
    ownPlace === place && own === symbol ? (next[old] ?? note.open) : old,
  );
}

export type Advice = { notes: Notes; step?: Step; slip?: { place: number; symbol: string } };

/** The next step from the player's own marks, which it adds to. A mark that rules out the answer is put right first. */
export function adviceFor({ lock, rows, answer }: Riddle, notes: Notes): Advice {
  const slip = Array.from(answer, (symbol, place) => ({ place, symbol })).find(
    ({ place, symbol }) => noteAt(lock, notes, place, symbol) === note.out,
  );
  if (slip)
    return {
      slip,
      notes: rewritten(lock, notes, (old, place, symbol) =>
        place === slip.place && symbol === slip.symbol ? note.open : old,
      ),
    };

  const options = range(lock.places).map((place) =>
    Array.from(lock.symbols)
      .filter((symbol) => noteAt(lock, notes, place, symbol) !== note.out)
      .join(""),
  );
  const step = new Reasoner(lock, rows).nextStep(options, answer);
  return {
    step,
    notes: rewritten(lock, notes, (old, place, symbol) => {
      const left = at(step?.options ?? options, place);
      return left === symbol ? note.pencilled : left.includes(symbol) ? old : note.out;
    }),
  };
}
