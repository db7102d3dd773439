import type { Area } from "../../../../engine/drawing/areas";
import type { Point } from "../../../../engine/drawing/paint";
import { at } from "../../../../engine/rules/lists";

/** Outlines in cells, as seen. */
export type Loops = readonly (readonly Point[])[];

/** Drops the points that make no difference inside an area, so that a part of a large course is quick to draw. */
export function loopsIn(loops: Loops, { left, top, right, bottom }: Area): Loops {
  const sideOf = (point: Point): number =>
    (point[0] < left ? 1 : point[0] > right ? 2 : 0) | (point[1] < top ? 4 : point[1] > bottom ? 8 : 0);
  return loops.flatMap((loop) => {
    if (loop.length === 0) return [];
    const kept: Point[] = [];
    let before = sideOf(at(loop, loop.length - 1));
    let side = sideOf(at(loop, 0));
    let sharedSides = side;
    for (let index = 0; index < loop.length; index++) {
      const after = sideOf(loop[index + 1] ?? at(loop, 0));
      if (side === 0 || side !== before || side !== after) kept.push(at(loop, index));
      sharedSides &= side;
      before = side;
      side = after;
    }
    return sharedSides ? [] : [kept];
  });
}

/** A cell is 100 units wide. */
export function pathOf(loops: Loops, right = 0, down = 0): Path2D {
  const path = new Path2D();
  for (const loop of loops) {
    loop.forEach(([x, y], index) => path[index ? "lineTo" : "moveTo"](x * 100 + right, y * 100 + down));
    path.closePath();
  }
  return path;
}

/** Points at even distances along some loops. */
export function pointsAlong(loops: Loops, spacing: number): Point[] {
  const points: Point[] = [];
  for (const loop of loops) {
    let ahead = 0;
    loop.forEach(([x, y], index) => {
      const [toX, toY] = at(loop, (index + 1) % loop.length);
      const length = Math.hypot(toX - x, toY - y);
      for (; ahead < length; ahead += spacing)
        points.push([x + ((toX - x) * ahead) / length, y + ((toY - y) * ahead) / length]);
      ahead -= length;
    });
  }
  return points;
}
