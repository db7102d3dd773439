import type { Direction } from "../../../engine/direction";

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
export const allTiles = Object.values(tile).join("") + arrowTiles + burrowTiles;

/** Cells are numbered row by row, and `tiles` has one character for each. */
export interface Board {
  width: number;
  height: number;
  tiles: string;
}

export interface Level {
  /** A course for Roll. Without it, it is a level of the sliding maze. */
  kind?: "roll";
  name?: string;
  author?: string;
  /** The move limit, if the level sets one. */
  limit?: number;
  board: Board;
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

export type BoardProblem =
  | { kind: "no-hedgehog" | "no-flag" | "second-hedgehog" | "second-flag" | "many-keys" | "apple-in-maze" }
  | { kind: "lone-burrow" | "third-burrow"; digit: string };

/** What stops a board from being played, and the cell to blame. */
export function faultOf(board: Board, kind?: Level["kind"]): (BoardProblem & { cell: number }) | undefined {
  for (const [symbol, name] of [
    [tile.start, "hedgehog"],
    [tile.flag, "flag"],
  ] as const) {
    const [first, second] = cellsOf(board, symbol);
    if (first === undefined) return { kind: `no-${name}`, cell: 0 };
    if (second !== undefined) return { kind: `second-${name}`, cell: second };
  }
  for (const digit of burrowTiles) {
    const [first, second, third] = cellsOf(board, digit);
    if (first !== undefined && second === undefined) return { kind: "lone-burrow", digit, cell: first };
    if (third !== undefined) return { kind: "third-burrow", digit, cell: third };
  }
  if (kind !== "roll" && board.tiles.includes(tile.apple))
    return { kind: "apple-in-maze", cell: board.tiles.indexOf(tile.apple) };
  const extraKey = cellsOf(board, tile.key)[limits.keys];
  return extraKey === undefined ? undefined : { kind: "many-keys", cell: extraKey };
}
