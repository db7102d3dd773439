import type { Direction } from "../../engine/rules/direction";

export const limits = { side: 64, keys: 4, moves: 9999, nameLength: 200 };

export const tile = {
  start: "P",
  flag: "G",
  rock: "W",
  hedge: "B",
  floor: ".",
  mud: "M",
  pit: "X",
  key: "K",
  gate: "D",
  apple: "O",
} as const;
/** Indexed by direction. */
export const arrowTiles = "^>v<";
export const burrowTiles = "123456789";

/** The tiles that every kind of level has. */
export const commonTiles = Object.values(tile).join("") + arrowTiles + burrowTiles;

/** Cells are numbered row by row, and `tiles` has one character for each. */
export interface Board {
  width: number;
  height: number;
  tiles: string;
}

/** The kind of a level that names none. */
export const defaultKind = "maze";

export interface Level {
  /** Left out for the default kind. */
  kind?: string;
  /** The version of its kind's rules. Left out for version 1. */
  rules?: number;
  name?: string;
  author?: string;
  /** The move limit, if the level sets one. */
  limit?: number;
  board: Board;
}

export type NamedLevel = Level & { name: string };

/** The tile that a written symbol stands for. */
export function tileFor(symbol: string, tiles: string): string | undefined {
  if (symbol === " ") return tile.floor;
  const upper = symbol.toUpperCase();
  if (upper === "V") return "v";
  return upper.length === 1 && tiles.includes(upper) ? upper : undefined;
}

export function arrowOf(symbol: string): Direction | undefined {
  const index = arrowTiles.indexOf(symbol);
  return index < 0 ? undefined : (index as Direction);
}

export function isBurrow(symbol: string): boolean {
  return symbol >= "1" && symbol <= "9";
}

export function cellsOf({ tiles }: Board, symbol: string): number[] {
  const cells: number[] = [];
  for (let cell = tiles.indexOf(symbol); cell >= 0; cell = tiles.indexOf(symbol, cell + 1)) cells.push(cell);
  return cells;
}

/** The other burrow with the same digit. */
export function twinBurrow({ tiles }: Board, cell: number): number {
  const digit = tiles.charAt(cell);
  const first = tiles.indexOf(digit);
  return first === cell ? tiles.lastIndexOf(digit) : first;
}

export function isOnBorder({ width, height }: Pick<Board, "width" | "height">, cell: number): boolean {
  return cell < width || cell >= width * (height - 1) || cell % width === 0 || cell % width === width - 1;
}

export function rowsOf({ width, height, tiles }: Board): string[] {
  return Array.from({ length: height }, (_, row) => tiles.slice(row * width, (row + 1) * width));
}

/** Short rows are filled with floor. */
export function boardOf(rows: readonly string[]): Board {
  const width = Math.max(...rows.map((row) => row.length));
  return { width, height: rows.length, tiles: rows.map((row) => row.padEnd(width, tile.floor)).join("") };
}

export function withTile(board: Board, cell: number, symbol: string): Board {
  return { ...board, tiles: board.tiles.slice(0, cell) + symbol + board.tiles.slice(cell + 1) };
}
