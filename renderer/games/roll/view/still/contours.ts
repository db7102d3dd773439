import type { Point } from "../../../../engine/drawing/paint";

/** Values at the corners of a fine grid, row by row. */
export interface Samples {
  columns: number;
  rows: number;
  perCell: number;
  values: Float32Array;
}

export function sampled(
  width: number,
  height: number,
  perCell: number,
  valueAt: (x: number, y: number) => number,
): Samples {
  const [columns, rows] = [width * perCell + 1, height * perCell + 1];
  const values = new Float32Array(columns * rows).map((_, index) =>
    valueAt((index % columns) / perCell, Math.floor(index / columns) / perCell),
  );
  return { columns, rows, perCell, values };
}

/** A square's corners, clockwise. */
const corners: Point[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** Closed loops round all that lies above a level, in cells, by marching squares. Beyond the grid, all is below it. */
export function contoursOf({ columns, rows, perCell, values }: Samples, level: number): Point[][] {
  const over = (x: number, y: number): number =>
    x < 0 || y < 0 || x >= columns || y >= rows ? -1 : (values[y * columns + x] ?? 0) - level;
  // Nearly all squares are wholly on one side, and this finds them quickly.
  const isOver = new Uint8Array((columns + 2) * (rows + 2));
  for (let index = 0; index < values.length; index++)
    if ((values[index] ?? 0) > level) isOver[index + 2 * Math.floor(index / columns) + columns + 3] = 1;
  /** By the side at which a contour enters a square: where that is, and the side by which it leaves. */
  const links = new Map<number, { point: Point; next: number }>();
  for (let row = -1; row < rows; row++) {
    for (let column = -1; column < columns; column++) {
      const square = (row + 1) * (columns + 2) + column + 1;
      const below = square + columns + 2;
      const own = isOver[square];
      if (isOver[square + 1] === own && isOver[below] === own && isOver[below + 1] === own) continue;
      const crossings = corners.flatMap(([x, y], index) => {
        const [toX, toY] = corners[index + 1] ?? [0, 0];
        const [from, to] = [over(column + x, row + y), over(column + toX, row + toY)];
        if (from > 0 === to > 0) return [];
        const share = from / (from - to);
        const point: Point = [
          (column + x + (toX - x) * share) / perCell,
          (row + y + (toY - y) * share) / perCell,
        ];
        return {
          point,
          isEntry: from > 0,
          side: (2 * row + y + toY) * 4 * (columns + 2) + 2 * column + x + toX,
        };
      });
      crossings.forEach(({ point, isEntry, side }, index) => {
        const next = crossings[(index + 1) % crossings.length]?.side ?? side;
        if (isEntry) links.set(side, { point, next });
      });
    }
  }
  const loops: Point[][] = [];
  for (const first of links.keys()) {
    const loop: Point[] = [];
    for (let side = first, link = links.get(side); link; side = link.next, link = links.get(side)) {
      links.delete(side);
      loop.push(link.point);
    }
    loops.push(loop);
  }
  return loops;
}
