import * as v from "valibot";
import { at } from "../../../engine/lists";
import { allTiles, type Board, boardOf, faultOf, type Level, limits, rowsOf, tile } from "./board";
import { LevelError, type LevelProblem } from "./level-error";

interface Line {
  number: number;
  text: string;
}

type Locate = (row: number, column: number) => [line: number, column: number];

const headerPattern = /^\s*(name|moves)\s*:\s*(.*)$/i;

export function writeLevel({ name, limit, board }: Level): string {
  const headers = [`name: ${name ?? ""}`.trim(), ...(limit === undefined ? [] : [`moves: ${limit}`])];
  return `${[...headers, ...rowsOf(board)].join("\n")}\n`;
}

/** Throws a LevelError that names the place and the cause. */
export function readLevel(source: string): Level {
  const text = source.replace(/^\uFEFF/, "");
  const lines = text.split(/\r\n|\r|\n/).map((line, index) => ({ number: index + 1, text: line.trimEnd() }));
  for (const line of lines) {
    const column = line.text.replaceAll("\0", "\uFFFD").indexOf("\uFFFD");
    if (column >= 0) throw new LevelError(line.number, column + 1, { kind: "not-utf-8" });
  }
  return /^\s*\{\s*("|$)/.test(text) ? readJsonLevel(text) : readTextLevel(lines);
}

function readTextLevel(lines: Line[]): Level {
  const headers = new Map<string, Line>();
  const blocks: Line[][] = [];
  let isInBlock = false;
  for (const line of lines) {
    const header = headerPattern.exec(line.text)?.[1]?.toLowerCase();
    if (header && headers.has(header))
      throw new LevelError(line.number, 1, { kind: "second-header", header });
    if (header) headers.set(header, line);
    const isContent = !header && line.text !== "";
    if (isContent && !isInBlock) blocks.push([]);
    if (isContent) blocks.at(-1)?.push(line);
    isInBlock = isContent;
  }

  const prose = takeProse(blocks, lines);
  const [grid, stray] = blocks;
  if (!grid) throw new LevelError(1, 1, { kind: "no-grid" });
  const locate: Locate = (row, column) => [at(grid, row).number, column + 1];
  const rows = readRows(
    grid.map((line) => line.text),
    locate,
  );
  if (stray) throw splitGridError(grid, stray, lines);

  const nameLine = headers.get("name");
  const name = (nameLine && valueOf(nameLine)) || prose?.text.trim();
  if (name && name.length > limits.nameLength) {
    throw new LevelError((nameLine ?? prose)?.number ?? 1, 1, { kind: "long-name" });
  }
  const movesLine = headers.get("moves");
  return { name, limit: movesLine && readLimit(movesLine), board: checked(boardOf(rows), locate) };
}

function valueOf({ text }: Line): string {
  return text.slice(text.indexOf(":") + 1).trim();
}

/** A lone first line is the name, unless it could as well be a row that a blank line has cut off. */
function takeProse(blocks: Line[][], lines: Line[]): Line | undefined {
  const [[line, secondLine] = [], [nextLine] = []] = blocks;
  if (!line || secondLine || !nextLine) return undefined;
  const isSetOffByHeader = lines.slice(line.number, nextLine.number - 1).some(({ text }) => text !== "");
  if (looksLikeRow(line) && !isSetOffByHeader) return undefined;
  blocks.shift();
  return line;
}

function looksLikeRow({ text }: Line): boolean {
  return Array.from(text).every((symbol) => tileFor(symbol) !== undefined);
}

function splitGridError(grid: Line[], stray: Line[], lines: Line[]): LevelError {
  const first = at(stray, 0);
  if (!looksLikeRow(first)) return new LevelError(first.number, 1, { kind: "text-after-grid" });
  const gap = at(lines, at(grid, grid.length - 1).number);
  if (gap.text !== "") return new LevelError(gap.number, 1, { kind: "header-in-grid" });
  return new LevelError(gap.number, 1, { kind: grid.length === 1 ? "name-or-row" : "blank-in-grid" });
}

function readLimit(line: Line): number {
  const value = valueOf(line);
  if (/^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= limits.moves) return Number(value);
  throw new LevelError(line.number, line.text.length - value.length + 1, {
    kind: "out-of-range",
    field: "moves",
    most: limits.moves,
  });
}

function tileFor(symbol: string): string | undefined {
  if (symbol === " ") return tile.floor;
  const upper = symbol.toUpperCase();
  if (upper === "V") return "v";
  return upper.length === 1 && allTiles.includes(upper) ? upper : undefined;
}

function readRows(rows: string[], locate: Locate): string[] {
  return rows.map((text, row) => {
    if (row === limits.side) throw new LevelError(...locate(row, 0), { kind: "many-rows" });
    return Array.from(text, (symbol, column) => {
      if (column === limits.side) throw new LevelError(...locate(row, column), { kind: "many-columns" });
      const known = tileFor(symbol);
      if (known === undefined) throw new LevelError(...locate(row, column), { kind: "unknown-tile", symbol });
      return known;
    }).join("");
  });
}

function checked(board: Board, locate: Locate): Board {
  const fault = faultOf(board);
  if (fault)
    throw new LevelError(...locate(Math.floor(fault.cell / board.width), fault.cell % board.width), fault);
  return board;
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
function readJsonLevel(text: string): Level {
  const placeOf = (offset: number): [number, number] => {
    const before = text.slice(0, Math.max(0, offset)).split(/\r\n|\r|\n/);
    return [before.length, (before.at(-1)?.length ?? 0) + 1];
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
  const locate: Locate = (row, column) => placeOf(fieldOffset + row * width + column);
  return {
    name: undefined,
    limit: maxMoves,
    board: checked(boardOf(readRows(rowsOf({ width, height, tiles }), locate)), locate),
  };
}
