import * as v from "valibot";
import { at } from "../../engine/rules/lists";
import { limits, rowsOf } from "../board/board";
import { LevelError, type LevelProblem } from "./level-error";
import { type Line, type Place, placeIn } from "./text-line";

/** Rows whose tiles are not checked yet, and the place in the text of each cell. */
export interface WrittenGrid {
  rows: string[];
  locate: (row: number, column: number) => Place;
}

const jsonLimits: Record<string, number> = { rows: limits.side, cols: limits.side, maxMoves: limits.moves };

function wholeUpTo(most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));
}

const jsonLevelSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    field: v.string(),
    rows: wholeUpTo(limits.side),
    cols: wholeUpTo(limits.side),
    maxMoves: v.optional(wholeUpTo(limits.moves)),
  }),
);

function jsonProblem(field: string | null, isMissing: boolean): LevelProblem {
  if (!field) return { kind: "not-json" };
  const most = jsonLimits[field];
  if (isMissing) return { kind: "missing-field", field };
  return most ? { kind: "out-of-range", field: `"${field}"`, most } : { kind: "not-text", field };
}

/** The form in which the original game kept its level. */
export function readJsonLevel(lines: Line[]): WrittenGrid & { limit?: number } {
  const text = lines.map((line) => line.text).join("\n");
  const placeOf = (offset: number): Place => {
    const before = text.slice(0, Math.max(0, offset)).split("\n");
    return placeIn(at(lines, before.length - 1), before.at(-1)?.length);
  };
  const parsed = v.safeParse(jsonLevelSchema, text);
  if (!parsed.success) {
    const [issue] = parsed.issues;
    const key = v.getDotPath(issue);
    const offset = key ? text.indexOf(`"${key}"`) : Number(/position (\d+)/.exec(issue.message)?.[1] ?? 0);
    throw new LevelError(...placeOf(offset), jsonProblem(key, issue.input === undefined));
  }

  const { field, rows: height, cols: width, maxMoves } = parsed.output;
  const tiles = field.replace(/[\r\n]/g, "");
  const fieldOffset = text.indexOf('"', text.indexOf('"field"') + '"field"'.length) + 1;
  if (tiles.length !== width * height) {
    throw new LevelError(...placeOf(fieldOffset), {
      kind: "wrong-cell-count",
      cells: tiles.length,
      rows: height,
      columns: width,
    });
  }
  return {
    limit: maxMoves,
    rows: rowsOf({ width, height, tiles }),
    locate: (row, column) => placeOf(fieldOffset + row * width + column),
  };
}
