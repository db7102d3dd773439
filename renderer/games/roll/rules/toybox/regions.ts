import { tile } from "../../../../levels/board/board";
import type { Ground, Vector } from "../ground";
import { outlineOf } from "./outline";
import { allRound, isPit, isSurface, isWall, sideways, surfaceUnder, toyTile } from "./tiles";

// The outlines of a course under rules 2. The ball meets the same loops that the view draws.

const squares: string[] = [tile.rock, tile.gate, toyTile.timedGate];

export function hedgeLoops(ground: Ground): Vector[][] {
  const isSquare = (column: number, row: number): boolean => squares.includes(ground.tileAt(column, row));
  return outlineOf({
    ...ground.board,
    has: (column, row) => ground.tileAt(column, row) === tile.hedge,
    isSquare,
    isInTheWay: isSquare,
    isKeptClear: (column, row) =>
      !isSurface(ground.tileAt(column, row)) && !isPit(ground.tileAt(column, row)),
  });
}

export function squareLoops(ground: Ground, symbol: string): Vector[][] {
  return outlineOf({
    ...ground.board,
    has: (column, row) => ground.tileAt(column, row) === symbol,
    isSquare: () => true,
  });
}

/** A patch of the floor runs on under the walls beside it, so that a smoothed wall leaves no crumbs of floor. */
function patchLoops(
  ground: Ground,
  isOwn: (column: number, row: number) => boolean,
  isKeptClear?: (column: number, row: number) => boolean,
): Vector[][] {
  const isWallAt = (column: number, row: number): boolean => isWall(ground.tileAt(column, row));
  const isUnderWall = (column: number, row: number): boolean =>
    isWallAt(column, row) &&
    allRound.some(([x, y]) => isOwn(column + x, row + y)) &&
    sideways.every(([x, y]) => isOwn(column + x, row + y) || isWallAt(column + x, row + y));
  return outlineOf({
    ...ground.board,
    has: (column, row) => isOwn(column, row) || isUnderWall(column, row),
    isSquare: (column, row) => isWallAt(column, row) || ground.tileAt(column, row) === toyTile.crumbling,
    isInTheWay: isWallAt,
    isKeptClear,
  });
}

export function pitLoops(ground: Ground): Vector[][] {
  return patchLoops(
    ground,
    (column, row) => isPit(ground.tileAt(column, row)),
    (column, row) => !isSurface(ground.tileAt(column, row)),
  );
}

export function surfaceLoops(ground: Ground, symbol: string): Vector[][] {
  if (!ground.board.tiles.includes(symbol)) return [];
  return patchLoops(ground, (column, row) => surfaceUnder(ground, column, row) === symbol);
}
