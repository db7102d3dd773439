import { range } from "../../../engine/lists";
import { type Board, boardOf, burrowTiles, cellsOf, isBurrow, limits, rowsOf, tile, withTile } from "./board";

const smallestSide = 3;

export function blankBoard(): Board {
  const walled = boardOf(
    range(12).map((row) => (row === 0 || row === 11 ? "B".repeat(17) : `B${".".repeat(15)}B`)),
  );
  return withTile(withTile(walled, 9 * 17 + 2, tile.start), 2 * 17 + 14, tile.flag);
}

/** The hedgehog and the flag move instead of multiplying, and a burrow completes an open pair first. */
export function paintCell(board: Board, cell: number, brush: string): Board {
  const old = board.tiles.charAt(cell);
  if (old === brush || (isBurrow(old) && isBurrow(brush))) return board;
  if (brush === tile.key && cellsOf(board, brush).length >= limits.keys) return board;
  if (brush === tile.start || brush === tile.flag)
    return withTile({ ...board, tiles: board.tiles.replace(brush, tile.floor) }, cell, brush);
  if (!isBurrow(brush)) return withTile(board, cell, brush);
  const withCount = (count: number): string | undefined =>
    Array.from(burrowTiles).find((digit) => cellsOf(board, digit).length === count);
  const digit = withCount(1) ?? withCount(0);
  return digit ? withTile(board, cell, digit) : board;
}

function transposed({ width, height, tiles }: Board): Board {
  return {
    width: height,
    height: width,
    tiles: range(tiles.length)
      .map((cell) => tiles[(cell % height) * width + Math.floor(cell / height)])
      .join(""),
  };
}

/** Adds or removes the last line but one, so that a hedge round the board stays whole. */
export function resized(board: Board, side: "width" | "height", change: 1 | -1): Board {
  if (side === "height") return transposed(resized(transposed(board), "width", change));
  if (change > 0 ? board.width >= limits.side : board.width <= smallestSide) return board;
  const rows = rowsOf(board).map((row, index) => {
    const isHedged = (index === 0 || index === board.height - 1) && row.endsWith(tile.hedge);
    const kept = change > 0 ? row.slice(0, -1) + (isHedged ? tile.hedge : tile.floor) : row.slice(0, -2);
    return kept + row.slice(-1);
  });
  return boardOf(rows);
}
