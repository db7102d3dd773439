import type { Area } from "../../../../engine/drawing/areas";
import type { Layout } from "../../rules/game";
import type { CourseView } from "../course-view";
import type { Look } from "../looks/look";
import type { ChunkStore } from "./chunk-layer";
import { CoursePainter } from "./course-painter";
import { CourseShapes } from "./course-shapes";

interface CoursePainting {
  painter: CoursePainter;
  store: ChunkStore;
}

let last: (CoursePainting & { name: string }) | undefined;

/** Each attempt has a scene of its own, but one at the same course can reuse the last one's painting. */
export function paintingOf(
  course: Layout,
  view: CourseView,
  look: Look,
  cellSize: number,
  atStart: Area,
): CoursePainting {
  const name = JSON.stringify([
    course.rulesVersion,
    course.hasRails,
    course.board,
    view.quarters,
    cellSize,
    atStart,
  ]);
  if (last?.name !== name || last.painter.look !== look) {
    const painter = new CoursePainter(new CourseShapes(course, view), look);
    last = { name, painter, store: { area: atStart, canvases: new Map() } };
  }
  return last;
}

export function forgetLastCourse(): void {
  last = undefined;
}
