import type { Direction } from "../../engine/rules/direction";

export const limits = { side: 64, keys: 4, looseThings: 4, moves: 9999, nameLength: 200 };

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

/** The tile that a written symbol stands for. */
export function tileFor(symbol: string): string | undefined {
  if (symbol === " ") return tile.floor;
  const upper = symbol.toUpperCase();
  if (upper === "V") return "v";
  return upper.length === 1 && allTiles.includes(upper) ? upper : undefined;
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

export type BoardProblem =
  | {
      kind:
        | "no-hedgehog"
        | "no-flag"
        | "second-hedgehog"
        | "second-flag"
        | "many-keys"
        | "third-hedgehog"
        | "lone-twin"
        | "spare-flag"
        | "many-things"
        | "track-with-things";
    }
  | { kind: "lone-burrow" | "third-burrow"; digit: string };

type Fault = BoardProblem & { cell: number };

export function looseCount({ tiles }: Board): number {
  return tiles.replace(/[^PO]/g, "").length;
}

/** A course has one hedgehog and any number of apples, which lie still. */
function faultOfThings(board: Board, kind: Level["kind"]): Fault | undefined {
  const [hedgehogs, flags] = [cellsOf(board, tile.start), cellsOf(board, tile.flag)];
  const blame = (
    problem: Exclude<BoardProblem, { digit: string }>["kind"],
    cell: number | undefined,
  ): Fault | undefined => (cell === undefined || cell < 0 ? undefined : { kind: problem, cell });
  if (hedgehogs.length === 0) return blame("no-hedgehog", 0);
  if (flags.length === 0) return blame("no-flag", 0);
  if (kind === "roll") return blame("second-hedgehog", hedgehogs[1]) ?? blame("second-flag", flags[1]);
  const things = [...hedgehogs, ...cellsOf(board, tile.apple)];
  return (
    blame("third-hedgehog", hedgehogs[2]) ??
    blame("lone-twin", hedgehogs[flags.length]) ??
    blame("spare-flag", flags[hedgehogs.length]) ??
    blame("many-things", things[limits.looseThings]) ??
    (things.length > 1 ? blame("track-with-things", board.tiles.search(/[\^>v<\d]/)) : undefined)
  );
}

/** What stops a board from being played, and the cell to blame. */
export function faultOf(board: Board, kind?: Level["kind"]): Fault | undefined {
  const fault = faultOfThings(board, kind);
  if (fault) return fault;
  for (const digit of burrowTiles) {
    const [first, second, third] = cellsOf(board, digit);
    if (first !== undefined && second === undefined) return { kind: "lone-burrow", digit, cell: first };
    if (third !== undefined) return { kind: "third-burrow", digit, cell: third };
  }

  const extraKey = cellsOf(board, tile.key)[limits.keys];
  return extraKey === undefined ? undefined : { kind: "many-keys", cell: extraKey };
}
