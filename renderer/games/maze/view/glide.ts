import type { BoardFit } from "../../../engine/drawing/board-fit";
import { arch } from "../../../engine/drawing/motion";
import type { Point } from "../../../engine/drawing/paint";
import { type Direction, stepX, stepY } from "../../../engine/rules/direction";
import { at } from "../../../engine/rules/lists";
import type { Move, Puzzle } from "../rules/puzzle";

/** Where a thing is part of the way through a move. */
export interface Glide {
  place: Point;
  /** As seen. */
  direction: Direction;
  /** It shrinks into an edge, a burrow or a pit. */
  size: number;
  isMoving: boolean;
}

/** `progress` counts steps from the start of the move. */
export function glideOf(fit: BoardFit, puzzle: Puzzle, move: Move, thing: number, progress: number): Glide {
  const index = Math.min(Math.floor(progress), move.frames.length - 1);
  const share = progress - index;
  const from = move.frames[index - 1] ?? {
    cells: move.from.cells,
    entered: move.from.cells,
    direction: move.direction,
  };
  const to = at(move.frames, index);
  const [cell, entered, next] = [at(from.cells, thing), at(to.entered, thing), at(to.cells, thing)];
  const direction = fit.toScreen(from.direction);
  const [start, end] = [fit.centreOf(puzzle.cellOf(cell)), fit.centreOf(entered)];
  if (puzzle.isGone(cell)) return { place: start, direction, size: 0, isMoving: false };
  if (cell === next && cell === entered && from.cells.length > 1)
    return { place: start, direction, size: 1, isMoving: false };

  const along = ([x, y]: Point, cells: number): Point => [
    x + stepX[direction] * cells * fit.cellSize,
    y + stepY[direction] * cells * fit.cellSize,
  ];
  const [expectedX, expectedY] = along(start, 1);
  const wraps = Math.hypot(expectedX - end[0], expectedY - end[1]) > fit.cellSize / 2;
  const sunk = Math.max(cell === from.entered[thing] ? 0 : 1 - share, next === entered ? 0 : share);
  // Across an edge, the first half leaves on one side and the second comes in on the other.
  const place = share < 0.5 ? along(start, share) : along(end, share - 1);
  return { place, direction, size: 1 - 0.6 * Math.max(wraps ? arch(share) : 0, sunk), isMoving: true };
}
