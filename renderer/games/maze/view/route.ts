import type { BoardFit } from "../../../engine/drawing/board-fit";
import { circle, fill, lettering, line, type Pen, type Point, stroke } from "../../../engine/drawing/paint";
import { type Direction, stepX, stepY } from "../../../engine/rules/direction";
import { at, range } from "../../../engine/rules/lists";
import { type Board, cellsOf, tile } from "../../../levels/board/board";
import { after, type Move } from "../rules/puzzle";

export const routeInk = "#c23a16";
const inks = [routeInk, "#1458c4"];

/** The hedgehogs' way through some moves, with each stop numbered. It is drawn in half cells, and so breaks at an edge or a burrow. */
export function paintRoute(pen: Pen, fit: BoardFit, board: Board, moves: readonly Move[]): void {
  const { cellSize } = fit;
  const hedgehogs = range(cellsOf(board, tile.start).length);
  const shown = moves.filter(({ end }) => end !== "endless");
  // Twins often share a lane, so each keeps to one side of it.
  const placeOf = (cell: number, hedgehog: number): Point => {
    const [[x, y], aside] = [fit.centreOf(cell), (hedgehog - (hedgehogs.length - 1) / 2) * cellSize * 0.16];
    return [x + aside, y + aside];
  };
  for (const hedgehog of hedgehogs) {
    const path = new Path2D();
    const half = (cell: number, heading: Direction, sign: number): void => {
      const [[x, y], seen] = [placeOf(cell, hedgehog), fit.toScreen(heading)];
      path.addPath(
        line([
          [x, y],
          [x + (sign * stepX[seen] * cellSize) / 2, y + (sign * stepY[seen] * cellSize) / 2],
        ]),
      );
    };
    for (const { from, direction, frames } of shown) {
      let last = { cells: from.cells, direction };
      for (const frame of frames) {
        if (frame.entered[hedgehog] !== last.cells[hedgehog]) {
          half(at(last.cells, hedgehog), last.direction, 1);
          half(at(frame.entered, hedgehog), last.direction, -1);
        }
        last = frame;
      }
    }
    stroke(pen, path, `${at(inks, hedgehog)}aa`, cellSize / 14);
  }
  shown.forEach((move, index) => {
    for (const hedgehog of hedgehogs) {
      const cell = at(after(move).cells, hedgehog);
      if (cell === move.from.cells[hedgehog] || board.tiles[cell] === tile.flag) continue;
      const [x, y] = placeOf(cell, hedgehog);
      const radius = Math.min(cellSize * 0.26, 10 + cellSize * 0.08);
      fill(pen, circle(x, y, radius), at(inks, hedgehog));
      lettering(pen, String(index + 1), x, y, `${radius * 1.55}px "Patrick Hand"`, "#fff");
    }
  });
}
