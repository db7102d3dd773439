import { type Direction, directions, stepX, stepY, turned } from "../../../../engine/rules/direction";
import type { Vector } from "../ground";

export type CellTest = (column: number, row: number) => boolean;

/** One side of a cell of a shape. A loop runs clockwise round the shape. */
export interface Edge {
  column: number;
  row: number;
  side: Direction;
  /** At its end: 1 round a corner that stands out, -1 into a notch, 0 straight on. */
  turn: number;
}

/** The edges of a board wrap, so a shape is traced this many cells past them. */
const overlap = 6;

/** Cells that touch at a corner are joined, so nothing slips between them. */
export function edgeLoops(width: number, height: number, has: CellTest): Edge[][] {
  const stride = width + 2 * overlap + 2;
  const indexOf = (column: number, row: number): number =>
    (row + overlap + 1) * stride + column + overlap + 1;
  const inside = new Uint8Array(stride * (height + 2 * overlap + 2));
  const cells: [number, number][] = [];
  for (let row = -overlap; row < height + overlap; row++) {
    for (let column = -overlap; column < width + overlap; column++) {
      if (!has(column, row)) continue;
      inside[indexOf(column, row)] = 1;
      cells.push([column, row]);
    }
  }
  const isIn: CellTest = (column, row) => inside[indexOf(column, row)] === 1;
  const traced = new Uint8Array(4 * inside.length);
  const loopFrom = (column: number, row: number, side: Direction): Edge[] => {
    const edges: Edge[] = [];
    while (!traced[4 * indexOf(column, row) + side]) {
      traced[4 * indexOf(column, row) + side] = 1;
      const heading = turned(side, 1);
      const aheadX = column + stepX[heading];
      const aheadY = row + stepY[heading];
      const turn = isIn(aheadX + stepX[side], aheadY + stepY[side]) ? -1 : isIn(aheadX, aheadY) ? 0 : 1;
      edges.push({ column, row, side, turn });
      if (turn < 1) {
        column = aheadX - turn * stepX[side];
        row = aheadY - turn * stepY[side];
      }
      side = turned(side, turn);
    }
    return edges;
  };
  const loops: Edge[][] = [];
  for (const [column, row] of cells)
    for (const side of directions)
      if (!isIn(column + stepX[side], row + stepY[side]) && !traced[4 * indexOf(column, row) + side])
        loops.push(loopFrom(column, row, side));
  return loops;
}

/** The point so far out from an edge's middle, and so far along it. */
export function besideEdge({ column, row, side }: Edge, out: number, along: number): Vector {
  return {
    x: column + 0.5 + stepX[side] * (0.5 + out) - stepY[side] * along,
    y: row + 0.5 + stepY[side] * (0.5 + out) + stepX[side] * along,
  };
}
