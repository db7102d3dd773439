import type { Area } from "../../../../engine/drawing/areas";
import type { Layout } from "../../rules/game";
import type { CourseView } from "../course-view";
import type { Look } from "../looks/look";
import type { ChunkStore } from "./chunk-layer";
import { CoursePainter } from "./course-painter";
import { CourseShapes } from "./course-shapes";

/** A course is painted on its card, in play and on its small map, with a few other pictures in between. */
const keptPainters = 4;

let painters: { name: string; painter: CoursePainter }[] = [];
let last: { painter: CoursePainter; name: string; store: ChunkStore } | undefined;

/** Finding a course's outlines and slopes takes longer than painting a screen of it, so the latest are kept. */
export function painterOf(course: Layout, view: CourseView, look: Look): CoursePainter {
  const name = JSON.stringify([course.rulesVersion, course.hasRails, course.board, view.quarters]);
  const known = painters.find((each) => each.name === name && each.painter.look === look) ?? {
    name,
    painter: new CoursePainter(new CourseShapes(course, view), look),
  };
  painters = [known, ...painters.filter((each) => each !== known)].slice(0, keptPainters);
  return known.painter;
}

/** Each attempt has a scene of its own, but one at the same course can reuse the last one's chunks. */
export function chunksOf(painter: CoursePainter, cellSize: number, atStart: Area): ChunkStore {
  const name = JSON.stringify([cellSize, atStart]);
  if (last?.painter !== painter || last.name !== name)
    last = { painter, name, store: { area: atStart, canvases: new Map() } };
  return last.store;
}

export function forgetLastCourse(): void {
  [painters, last] = [[], undefined];
}
