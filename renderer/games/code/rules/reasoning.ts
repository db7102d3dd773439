import { at, range, sum } from "../../../engine/rules/lists";
import { countsOf, type Lock, type Row } from "./lock";
import { codesGiving } from "./possibilities";

/** For each place, the symbols that it may still hold. */
export type Options = readonly string[];

/** One step of reasoning, and the options that it leaves. */
export type Step = { options: Options } & (
  | { kind: "nothing-right" | "nothing-placed"; row: number }
  | { kind: "settles" | "narrows"; row: number; place: number }
  | { kind: "excludes"; row: number; symbols: string }
  | { kind: "supposition"; place: number; symbol: string; row?: number }
);

const without = (symbols: string, unwanted: string): string =>
  Array.from(symbols)
    .filter((symbol) => !unwanted.includes(symbol))
    .join("");
const sizeOf = (options: Options): number => options.join("").length;

export const isSettled = (options: Options): boolean => options.every(({ length }) => length === 1);

/** Works a riddle out as a person does: one row at a time, with what has been ruled out so far. */
export class Reasoner {
  readonly open: Options;
  /** For each row, every code that would give its clue. */
  private readonly fitting: string[][];

  constructor(
    lock: Lock,
    private readonly rows: readonly Row[],
  ) {
    this.fitting = rows.map((row) => codesGiving(lock, row));
    this.open = range(lock.places).map(() => lock.symbols);
  }

  /** Takes single steps until there is none. `brokenRow` is one that nothing fits any more. */
  followThrough(from: Options): { options: Options; brokenRow?: number } {
    let options = from;
    for (let size = Infinity; sizeOf(options) < size;) {
      size = sizeOf(options);
      for (const row of this.rows.keys()) {
        options = this.allowedBy(row, options);
        if (sizeOf(options) === 0) return { options, brokenRow: row };
      }
    }
    return { options };
  }

  /** The plainest step from here. Undefined once every place is settled. */
  nextStep(options: Options, answer: string): Step | undefined {
    if (isSettled(options)) return undefined;
    const rows = [...this.rows.keys()];
    const plainness = ["nothing-right", "nothing-placed", "settles", "excludes", "narrows"];
    const steps = rows.flatMap((row) => this.stepBy(row, options) ?? []);
    return (
      steps.sort((a, b) => plainness.indexOf(a.kind) - plainness.indexOf(b.kind))[0] ??
      this.suppose(options, answer)
    );
  }

  private allowedBy(row: number, options: Options): Options {
    const seen = options.map(() => 0);
    const wanted = options.map((symbols) => sum(Array.from(symbols, (symbol) => 1 << Number(symbol))));
    for (const code of at(this.fitting, row)) {
      let place = 0;
      while (place < code.length && (wanted[place] ?? 0) & (1 << (code.charCodeAt(place) & 15))) place++;
      if (place < code.length) continue;
      while (place-- > 0) seen[place] = (seen[place] ?? 0) | (1 << (code.charCodeAt(place) & 15));
    }
    return options.map((symbols, place) =>
      Array.from(symbols)
        .filter((symbol) => at(seen, place) & (1 << Number(symbol)))
        .join(""),
    );
  }

  private stepBy(row: number, before: Options): Step | undefined {
    const { guess } = at(this.rows, row);
    const { placed, misplaced } = countsOf(at(this.rows, row));
    const allowed = this.allowedBy(row, before);
    if (sizeOf(allowed) === sizeOf(before)) return undefined;
    if (placed + misplaced === 0) return { kind: "nothing-right", row, options: allowed };

    const moved = before.map((symbols, place) => without(symbols, guess.charAt(place)));
    if (placed === 0 && sizeOf(moved) < sizeOf(before))
      return { kind: "nothing-placed", row, options: moved };

    const narrowed = [...before.keys()].filter((place) => allowed[place] !== before[place]);
    const place = at(
      narrowed.sort((a, b) => at(allowed, a).length - at(allowed, b).length),
      0,
    );
    const options = before.with(place, at(allowed, place));
    if (at(allowed, place).length === 1) return { kind: "settles", row, place, options };

    const symbols = [...new Set(without(before.join(""), allowed.join("")))].sort().join("");
    return symbols
      ? { kind: "excludes", row, symbols, options: before.map((own) => without(own, symbols)) }
      : { kind: "narrows", row, place, options };
  }

  /** A wrong symbol that single steps would show to be wrong, in the place with the fewest left. */
  private suppose(options: Options, answer: string): Step {
    const suppositions = options
      .flatMap((symbols, place) =>
        Array.from(without(symbols, answer.charAt(place)), (symbol) => ({ place, symbol })),
      )
      .sort((a, b) => at(options, a.place).length - at(options, b.place).length);
    const rowBrokenBy = ({ place, symbol }: { place: number; symbol: string }): number | undefined =>
      this.followThrough(options.with(place, symbol)).brokenRow;
    const chosen = suppositions.find((each) => rowBrokenBy(each) !== undefined) ?? at(suppositions, 0);
    return {
      kind: "supposition",
      ...chosen,
      row: rowBrokenBy(chosen),
      options: options.with(chosen.place, without(at(options, chosen.place), chosen.symbol)),
    };
  }
}
