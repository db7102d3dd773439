import type { Vector } from "../rules/ground";
import type { CourseView } from "./course-view";

/** A longer gap between two points is a burrow, an edge or a fall, and is not drawn. */
const longestStride = 1.2;

/** The ball's route as a path in pixels. */
export function routePath(trace: readonly Vector[], view: CourseView, cellSize: number): Path2D {
  const path = new Path2D();
  trace.forEach((point, index) => {
    const [[x, y], before] = [view.placeOf(point), trace[index - 1]];
    const isJoined = before && Math.hypot(point.x - before.x, point.y - before.y) < longestStride;
    path[isJoined ? "lineTo" : "moveTo"](x * cellSize, y * cellSize);
  });
  return path;
}
