import { grown, shared } from "../../../engine/drawing/areas";
import type { BoardFit } from "../../../engine/drawing/board-fit";
import { box, placed, stroke } from "../../../engine/drawing/paint";
import { range } from "../../../engine/rules/lists";
import { cellsOf, tile } from "../../../levels/board/board";
import type { DraftView } from "../../../levels/level-kind";
import type { Layout } from "../rules/game";
import { startRun } from "../rules/run";
import { bodyOn } from "../rules/toybox/body";
import { toyTile } from "../rules/toybox/tiles";
import { conkerRadius } from "../rules/toys/conker";
import { stepMs } from "../rules/tuning";
import { CourseView } from "./course-view";
import { lookOf } from "./looks/list";
import { MovingParts } from "./moving/moving-parts";
import { restingOutlook } from "./outlook";
import { CoursePainter } from "./still/course-painter";
import { CourseShapes } from "./still/course-shapes";

/** In cells. */
const rimWidth = 0.3;

/** A course in the editor, as it will be played. It may not be playable yet, so its toys move by a clock and no run. */
export function draftView(course: Layout, set: number, { quarters }: BoardFit): DraftView {
  const view = new CourseView(course.board, quarters);
  const painter = new CoursePainter(new CourseShapes(course, view), lookOf(set));
  const { ground } = painter.shapes;
  const moving = new MovingParts(ground, view, painter.look, true);
  const bodies = [
    ...cellsOf(course.board, tile.start).map((cell) => bodyOn(ground, cell, "hedgehog")),
    ...cellsOf(course.board, toyTile.conker).map((cell) => bodyOn(ground, cell, "conker", conkerRadius)),
  ];
  const run = startRun(ground);
  const whole = { left: 0, top: 0, right: view.columns, bottom: view.rows };
  let ageMs = 0;
  return {
    paint(pen, { left, top, cellSize }, seen) {
      const [width, height, rim] = [view.columns * 100, view.rows * 100, rimWidth * 100];
      const grid = [
        ...range(view.columns).map((column) => `M${column * 100} 0v${height}`),
        ...range(view.rows).map((row) => `M0 ${row * 100}h${width}`),
      ];
      placed(pen, left, top, cellSize / 100, () => {
        pen.clip(box(-rim, -rim * 1.6, width + 2 * rim, height + 2.2 * rim, rim));
        painter.whole(pen, shared(seen, grown(whole, 0.6)));
        stroke(pen, new Path2D(grid.join("")), "#00000018", 100 / cellSize);
      });
    },
    move(easel, timeMs, seen) {
      const moment = { run, bodies, steps: timeMs / stepMs };
      moving.advance(moment, timeMs - ageMs);
      ageMs = timeMs;
      moving.draw(easel, moment, restingOutlook, seen);
    },
  };
}
