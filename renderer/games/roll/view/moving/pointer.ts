import { type Area, grown, isIn } from "../../../../engine/drawing/areas";
import { art, type Easel, shapeOf } from "../../../../engine/drawing/easel";
import { clamp } from "../../../../engine/drawing/motion";
import { fill, stroke } from "../../../../engine/drawing/paint";
import type { Run } from "../../rules/run";
import type { CourseView } from "../course-view";
import { keyArt } from "../toys/prizes";
import { layers } from "./frame";

/** How far the small map reaches in from the bottom right corner. */
const mapCells = 3.2;

const arrow = art(130, (pen) => {
  const shape = new Path2D("M62 0L24-28A37 37 0 1 0 24 28Z");
  fill(pen, shape, "#fff8e8");
  stroke(pen, shape, "#4a2f1b", 4);
});

/** At the edge of the view, an arrow to the nearest key that is still to take, unless it can be seen. */
export function pointToKey(easel: Easel, { ground, taken, ball }: Run, view: CourseView, area: Area): void {
  const [nearest] = ground.keys
    .filter((cell) => !taken.includes(cell))
    .map((cell) => ground.centreOf(cell))
    .sort((a, b) => Math.hypot(a.x - ball.x, a.y - ball.y) - Math.hypot(b.x - ball.x, b.y - ball.y));
  if (!nearest || isIn(area, view.placeOf(nearest))) return;
  const [[keyX, keyY], { left, top, right, bottom }] = [view.placeOf(nearest), grown(area, -0.8)];
  // The clock and Pause lie along the top.
  const placing = {
    x: clamp(keyX, left, right),
    y: clamp(keyY, top + 1, bottom),
    alpha: 1,
    layer: layers.air,
  };
  if (placing.y === bottom) placing.x = Math.min(placing.x, right - mapCells);
  else if (placing.x > right - mapCells) placing.y = Math.min(placing.y, bottom - mapCells);
  easel(arrow, { ...placing, shape: shapeOf(Math.atan2(keyY - placing.y, keyX - placing.x)) });
  easel(keyArt, { ...placing, shape: shapeOf(0, 0.75) });
}
