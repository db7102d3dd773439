import { tile } from "../../../../levels/board/board";
import type { Ground, Vector } from "../ground";
import { banksOf } from "../toys/raft-lane";
import type { CellTest } from "./edges";
import { outlineOf } from "./outline";
import { allRound, isPit, isSurface, isWall, sideways, surfacesOf, toyTile } from "./tiles";

// The outlines of a course under rules 2. The ball meets the same loops that the view draws.

const squares: string[] = [tile.rock, tile.gate, toyTile.timedGate];
const flushWithPatches: string[] = [tile.rock, toyTile.crumbling];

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
  if (!ground.board.tiles.includes(symbol)) return [];
  return outlineOf({
    ...ground.board,
    has: (column, row) => ground.tileAt(column, row) === symbol,
    isSquare: () => true,
  });
}

/** A patch of the floor runs on under the walls beside it, so that a smoothed wall leaves no crumbs of floor. */
function patchLoops(ground: Ground, isOwn: CellTest, isKeptClear?: CellTest): Vector[][] {
  const banks = isKeptClear ? banksOf(ground) : [];
  const { width, tiles } = ground.board;
  const isWallAt: CellTest = (column, row) => isWall(ground.tileAt(column, row));
  const isOpen: CellTest = (column, row) => !isOwn(column, row) && !isWallAt(column, row);
  const covered = new Uint8Array(tiles.length);
  for (let cell = 0; cell < tiles.length; cell++) {
    if (!isOwn(cell % width, Math.floor(cell / width))) continue;
    covered[cell] = 1;
    for (const [across, down] of allRound) {
      const [column, row] = [(cell % width) + across, Math.floor(cell / width) + down];
      if (!isWallAt(column, row)) continue;
      const openSides = sideways.filter(([x, y]) => isOpen(column + x, row + y)).length;
      // It also fills the corner that a hedge gives up between the patch and open floor.
      const isCorner =
        openSides === 1 &&
        across * down === 0 &&
        ground.tileAt(column, row) === tile.hedge &&
        !isOpen(column + across, row + down);
      if (openSides === 0 || isCorner) covered[ground.cellAt(column, row)] = 1;
    }
  }
  const has: CellTest = (column, row) => covered[ground.cellAt(column, row)] === 1;
  return outlineOf({
    ...ground.board,
    has,
    isSquare: (column, row) =>
      ground.tileAt(column, row) === tile.hedge
        ? !has(column, row)
        : flushWithPatches.includes(ground.tileAt(column, row)) || banks.includes(ground.cellAt(column, row)),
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

/** For the view: the pits, and those that crumbling floor will leave. */
export function holeLoops(ground: Ground): Vector[][] {
  return patchLoops(
    ground,
    (column, row) => isPit(ground.tileAt(column, row)) || ground.tileAt(column, row) === toyTile.crumbling,
    (column, row) => !isSurface(ground.tileAt(column, row)),
  );
}

export function surfaceLoops(ground: Ground, symbol: string): Vector[][] {
  if (!ground.board.tiles.includes(symbol)) return [];
  const surfaces = surfacesOf(ground);
  return patchLoops(ground, (column, row) => surfaces[ground.cellAt(column, row)] === symbol);
}
