import { clamp, mix } from "../../../engine/drawing/motion";
import type { Point, Size } from "../../../engine/drawing/paint";
import type { Vector } from "../rules/ground";
import type { CourseView } from "./course-view";

/** A larger course scrolls rather than show more cells than this along the field's shorter side. */
const mostCells = 18.6;
const scrollingCells = 14.5;
export const margin = 0.4;
const lookAhead = { seconds: 0.55, mostOfField: 0.22 };
const followMs = 240;

/** A small course is seen whole in a window of any shape. */
export function isSmall({ columns, rows }: CourseView): boolean {
  return Math.max(columns, rows) <= 27 && Math.min(columns, rows) <= 18;
}

/** Where a course lies in the field. One that does not fit scrolls, looking ahead of the ball. */
export class Camera {
  readonly cellSize: number;
  /** The point of the course in the middle of the field, in pixels. */
  private centre: Point | undefined;

  constructor(
    private readonly view: CourseView,
    private readonly field: Size,
  ) {
    const side = Math.min(field.width, field.height);
    const fitting = Math.min(
      field.width / (view.columns + 2 * margin),
      field.height / (view.rows + 2 * margin),
      side / 6,
    );
    const isWhole = isSmall(view) || fitting >= side / mostCells;
    this.cellSize = Math.max(1, Math.floor(isWhole ? fitting : side / scrollingCells));
  }

  /** Of the course's top left corner, in the field. */
  get offset(): Point {
    const [x, y] = this.centre ?? [0, 0];
    return [this.field.width / 2 - x, this.field.height / 2 - y];
  }

  /** Takes a place and a velocity in cells, as seen. Returns whether it is still on the move. */
  follow([x, y]: Point, velocity: Vector, deltaMs: number): boolean {
    const { cellSize, view, field } = this;
    const along = (place: number, speed: number, cells: number, pixels: number): number => {
      const most = pixels * lookAhead.mostOfField;
      const wanted = place * cellSize + clamp(speed * lookAhead.seconds * cellSize, -most, most);
      const slack = Math.max(0, ((cells + 2 * margin) * cellSize - pixels) / 2);
      return (cells * cellSize) / 2 + clamp(wanted - (cells * cellSize) / 2, -slack, slack);
    };
    const [toX, toY] = [
      along(x, velocity.x, view.columns, field.width),
      along(y, velocity.y, view.rows, field.height),
    ];
    const [fromX, fromY] = this.centre ?? [toX, toY];
    const share = 1 - Math.exp(-deltaMs / followMs);
    this.centre = [mix(fromX, toX, share), mix(fromY, toY, share)];
    return Math.hypot(toX - fromX, toY - fromY) > 0.5;
  }
}
