import { type Area, grown, isIn } from "../../../../engine/drawing/areas";
import { circle, fill, type Pen, type Point, stroke } from "../../../../engine/drawing/paint";
import { cellsOf } from "../../../../levels/board/board";
import type { Ground } from "../../rules/ground";
import { pitLoops } from "../../rules/toybox/regions";
import { toyTile } from "../../rules/toybox/tiles";
import { laneOf } from "../../rules/toys/raft-lane";
import type { CourseView } from "../course-view";
import { pointsAlong } from "./loops";

const spacing = 0.2;
/** In units: how far above its foot the bar is seen. */
const rise = 11;

/** Points along the edge of every pit, but for where a raft lands. */
export function railPoints(ground: Ground, view: CourseView): Point[] {
  const landings = cellsOf(ground.board, toyTile.raft).flatMap((cell) => {
    const lane = laneOf(ground, cell);
    if (!lane) return [];
    const { from, heading, length } = lane;
    return [-0.5, length + 0.5].map((cells) =>
      view.placeOf({ x: from.x + heading.x * cells, y: from.y + heading.y * cells }),
    );
  });
  const loops = pitLoops(ground).map((loop) => loop.map((point) => view.placeOf(point)));
  return loops
    .flatMap((loop) => [...pointsAlong([loop], spacing), ...loop.slice(0, 1)])
    .filter(([x, y]) => landings.every(([toX, toY]) => Math.hypot(toX - x, toY - y) > 0.62));
}

/** A striped bar on posts. */
export function paintRails(pen: Pen, points: readonly Point[], area: Area): void {
  const [bar, stripes, posts] = [new Path2D(), new Path2D(), new Path2D()];
  points.forEach(([x, y], index) => {
    const [toX, toY] = points[index + 1] ?? [x, y];
    if (!isIn(grown(area, 0.5), [x, y]) || Math.hypot(toX - x, toY - y) > 1.5 * spacing) return;
    for (const path of index % 2 ? [bar] : [bar, stripes]) {
      path.moveTo(x * 100, y * 100 - rise);
      path.lineTo(toX * 100, toY * 100 - rise);
    }
    if (index % 4 === 0) posts.addPath(circle(x * 100, y * 100 - rise / 3, 7, 11));
  });
  fill(pen, posts, "#4a2f1b");
  stroke(pen, bar, "#4a2f1b", 15);
  stroke(pen, bar, "#fff", 10);
  pen.save();
  pen.lineCap = "butt";
  stroke(pen, stripes, "#e8402f", 10);
  pen.restore();
}
