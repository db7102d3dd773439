import { type Board, burrowTiles, cellsOf, limits, tile } from "./board";

/** What stops a board from being played, and the cell to blame. */
export interface Fault<Kind extends string> {
  kind: Kind;
  cell: number;
}

export type CommonFault = Fault<
  "foreign-tile" | "no-hedgehog" | "no-flag" | "lone-burrow" | "third-burrow" | "many-keys"
>;

/** Makes a fault at this cell, or nothing if there is no such cell. */
export function blame<Kind extends string>(kind: Kind, cell: number | undefined): Fault<Kind> | undefined {
  return cell === undefined || cell < 0 ? undefined : { kind, cell };
}

/** The faults that any kind of level can have. */
export function commonFaultOf(board: Board, knownTiles: string): CommonFault | undefined {
  const stranger = Array.from(board.tiles).findIndex((symbol) => !knownTiles.includes(symbol));
  if (stranger >= 0) return blame("foreign-tile", stranger);
  if (!board.tiles.includes(tile.start)) return blame("no-hedgehog", 0);
  if (!board.tiles.includes(tile.flag)) return blame("no-flag", 0);
  for (const digit of burrowTiles) {
    const [first, second, third] = cellsOf(board, digit);
    if (first !== undefined && second === undefined) return blame("lone-burrow", first);
    if (third !== undefined) return blame("third-burrow", third);
  }
  return blame("many-keys", cellsOf(board, tile.key)[limits.keys]);
}
