import { at } from "../../engine/rules/lists";
import { tidyName } from "../../engine/text/plain-text";
import {
  type Board,
  boardOf,
  commonTiles,
  defaultKind,
  type Level,
  limits,
  rowsOf,
  tileFor,
} from "../board/board";
import { LevelError } from "./level-error";
import { faultOf, formatOf, type LevelFormat, rulesNeededFor, tilesOf } from "./level-format";
import { readJsonLevel, type WrittenGrid } from "./level-json";
import { splitLevelText } from "./level-text";
import { asWritten, type Line, placeIn } from "./text-line";

export function writeLevel(
  { name, author, kind, rules, limit, board }: Level,
  { hasMoveLimit }: LevelFormat,
): string {
  const headers = [
    `name: ${name ?? ""}`.trim(),
    author && `author: ${author}`,
    kind && `kind: ${kind}`,
    rules && `rules: ${rules}`,
    hasMoveLimit && limit && `moves: ${limit}`,
  ];
  return `${[...headers.filter(Boolean), ...rowsOf(board)].join("\n")}\n`;
}

/** A level that can be played. Throws a LevelError that names the place and the cause. */
export function readLevel(source: string, formats: readonly LevelFormat[]): Level {
  const { level, locate } = readDrawing(source, formats);
  const { width } = level.board;
  const fault = faultOf(level, formatOf(formats, level));
  if (fault)
    throw new LevelError(...locate(Math.floor(fault.cell / width), fault.cell % width), {
      kind: "unplayable",
      cause: fault.cause,
    });
  return level;
}

/** For the editor, where a level may still lack its flag or a burrow's twin. */
export function readDraft(source: string, formats: readonly LevelFormat[]): Level {
  return readDrawing(source, formats).level;
}

function readDrawing(
  source: string,
  formats: readonly LevelFormat[],
): { level: Level; locate: WrittenGrid["locate"] } {
  // Tiles of later rules count only under their header. With more letters as tiles, a title could be mistaken for a row.
  const laterTiles = /rules\s*[:：]/i.test(source) ? formats.flatMap(({ ownTiles }) => ownTiles) : [];
  const text = splitLevelText(source, commonTiles + laterTiles.join(""));
  if ("json" in text) {
    const { limit, ...grid } = readJsonLevel(text.json);
    return { level: { limit, board: readBoard(grid, at(formats, 0)) }, locate: grid.locate };
  }
  const { headers, title, rows } = text;
  const locate: WrittenGrid["locate"] = (row, column) => placeIn(at(rows, row), column);
  const format = readKind(headers.get("kind"), headers.get("moves"), formats);
  const rules = readRules(headers.get("rules"), format);
  const level = {
    name: readName(headers.get("name"), "long-name") ?? readName(title, "long-name"),
    author: readName(headers.get("author"), "long-author"),
    kind: format.id === defaultKind ? undefined : format.id,
    rules,
    limit: readLimit(headers.get("moves")),
    board: readBoard({ rows: rows.map((row) => row.text), locate }, format, rules),
  };
  return { level, locate };
}

function readName(value: Line | undefined, tooLong: "long-name" | "long-author"): string | undefined {
  if (!value) return undefined;
  const name = tidyName(asWritten(value));
  if (name.length > limits.nameLength) throw new LevelError(value.number, 1, { kind: tooLong });
  return name || undefined;
}

function readKind(
  value: Line | undefined,
  moves: Line | undefined,
  formats: readonly LevelFormat[],
): LevelFormat {
  const kind = value?.text.toLowerCase();
  const format = formatOf(formats, { kind });
  if (value && format.id !== kind) throw new LevelError(...placeIn(value), { kind: "unknown-kind" });
  if (moves && !format.hasMoveLimit) throw new LevelError(moves.number, 1, { kind: "moves-in-course" });
  return format;
}

function readRules(value: Line | undefined, { ownTiles }: LevelFormat): number | undefined {
  if (!value || value.text === "1") return undefined;
  const rules = Number(value.text);
  if (/^\d+$/.test(value.text) && rules > 1 && rules <= ownTiles.length) return rules;
  throw new LevelError(
    ...placeIn(value),
    ownTiles.length > 1 ? { kind: "unknown-rules", most: ownTiles.length } : { kind: "rules-in-maze" },
  );
}

function readLimit(value: Line | undefined): number | undefined {
  if (!value) return undefined;
  const limit = Number(value.text);
  if (/^\d+$/.test(value.text) && limit >= 1 && limit <= limits.moves) return limit;
  throw new LevelError(...placeIn(value), { kind: "out-of-range", field: "moves", most: limits.moves });
}

function readBoard({ rows, locate }: WrittenGrid, format: LevelFormat, rules?: number): Board {
  const tiles = tilesOf(format, rules);
  const tileRows = rows.map((text, row) => {
    if (row === limits.side) throw new LevelError(...locate(row, 0), { kind: "many-rows" });
    return Array.from(text, (symbol, column) => {
      if (column === limits.side) throw new LevelError(...locate(row, column), { kind: "many-columns" });
      const known = tileFor(symbol, tiles);
      if (known !== undefined) return known;
      const needed = rulesNeededFor(symbol.toUpperCase(), format);
      throw new LevelError(
        ...locate(row, column),
        needed ? { kind: "later-tile", symbol, rules: needed } : { kind: "unknown-tile", symbol },
      );
    }).join("");
  });
  return boardOf(tileRows);
}
