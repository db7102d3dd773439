import { type Direction, right, turned } from "../../engine/rules/direction";
import { at, range } from "../../engine/rules/lists";
import { type Board, boardOf, burrowTiles, cellsOf, isBurrow, limits, rowsOf, tile, withTile } from "./board";

const smallestSide = 3;

export function blankBoard(): Board {
  const walled = boardOf(
    range(12).map((row) => (row === 0 || row === 11 ? "B".repeat(17) : `B${".".repeat(15)}B`)),
  );
  return withTile(withTile(walled, 9 * 17 + 2, tile.start), 2 * 17 + 14, tile.flag);
}

/** Takes one piece of a kind off the board, if there are more than `spare`. */
function movedAway(board: Board, symbol: string, spare: number, which: "first" | "last"): Board {
  const cells = cellsOf(board, symbol);
  return cells.length > spare
    ? withTile(board, at(cells, which === "first" ? 0 : cells.length - 1), tile.floor)
    : board;
}

/** Adds a piece of which there may be `most`. Past that, the last one moves. */
export function withAnother(board: Board, cell: number, symbol: string, most: number): Board {
  return board.tiles[cell] === symbol
    ? board
    : withTile(movedAway(board, symbol, most - 1, "last"), cell, symbol);
}

/** The hedgehog and the flag move instead of multiplying, and a burrow completes an open pair first. */
export function paintCell(board: Board, cell: number, brush: string): Board {
  const old = board.tiles.charAt(cell);
  if (old === brush || (isBurrow(old) && isBurrow(brush))) return board;
  if (brush === tile.key && cellsOf(board, brush).length >= limits.keys) return board;
  if (brush === tile.start || brush === tile.flag)
    return withTile(movedAway(board, brush, 0, "first"), cell, brush);
  if (!isBurrow(brush)) return withTile(board, cell, brush);
  const withCount = (count: number): string | undefined =>
    Array.from(burrowTiles).find((digit) => cellsOf(board, digit).length === count);
  const digit = withCount(1) ?? withCount(0);
  return digit ? withTile(board, cell, digit) : board;
}

/** Moves the cells a quarter clockwise for each count. Arrows are left as they are, since the board is always turned back. */
function rotated(board: Board, quarters: number): Board {
  if (quarters === 0) return board;
  const rows = rowsOf(board).toReversed();
  const columns = range(board.width).map((column) => rows.map((row) => row.charAt(column)).join(""));
  return rotated(boardOf(columns), quarters - 1);
}

/** Adds or removes the last line but one at an edge, so that a hedge round the board stays whole. */
export function resized(board: Board, edge: Direction, change: 1 | -1): Board {
  const quarters = turned(right, -edge);
  const before = rotated(board, quarters);
  const after = change > 0 ? widened(before) : narrowed(before);
  return after ? rotated(after, (4 - quarters) % 4) : board;
}

function widened(board: Board): Board | undefined {
  if (board.width >= limits.side) return undefined;
  const rows = rowsOf(board).map((row, index) => {
    const isHedged = (index === 0 || index === board.height - 1) && row.endsWith(tile.hedge);
    return row.slice(0, -1) + (isHedged ? tile.hedge : tile.floor) + row.slice(-1);
  });
  return boardOf(rows);
}

/** The tiles that shrinking a board must keep, since losing one would break the level or change its goal. */
function isPiece(symbol: string): boolean {
  return (
    symbol === tile.start ||
    symbol === tile.flag ||
    symbol === tile.key ||
    symbol === tile.apple ||
    isBurrow(symbol)
  );
}

/** A piece in the lost column moves to the nearest floor. With no floor left for one, the board stays as it is. */
function narrowed(board: Board): Board | undefined {
  if (board.width <= smallestSide) return undefined;
  const rows = rowsOf(board);
  let narrow = boardOf(rows.map((row) => row.slice(0, -2) + row.slice(-1)));
  const { width } = narrow;
  for (const [y, row] of rows.entries()) {
    const symbol = row.charAt(width - 1);
    if (!isPiece(symbol)) continue;
    const distance = (cell: number): number =>
      Math.abs((cell % width) - (width - 2)) + Math.abs(Math.floor(cell / width) - y);
    const [nearest] = cellsOf(narrow, tile.floor).sort((a, b) => distance(a) - distance(b));
    if (nearest === undefined) return undefined;
    narrow = withTile(narrow, nearest, symbol);
  }
  return narrow;
}
