import { type Area, areaAround } from "../../../engine/drawing/areas";
import { clamp, mix } from "../../../engine/drawing/motion";
import type { Point, Size } from "../../../engine/drawing/paint";
import { cellsOf, tile } from "../../../levels/board/board";
import type { Vector } from "../rules/ground";
import type { CourseView } from "./course-view";

/** Cells along the field's shorter side. At 800 pixels, the ball is never under 48 across. */
const cellsInView = { scrolling: 11.9, most: 13.9, fewest: 7 };
/** In cells: how much of the box's rim is shown, and how much of the border may be cut off to avoid scrolling. */
const edge = { rim: 0.35, cut: 0.5 };
const lookAhead = { seconds: 0.5, mostOfField: 0.22 };
const followMs = 260;

/** Where a course lies in the field. One that does not fit scrolls, looking ahead of the ball. */
export class Camera {
  readonly cellSize: number;
  readonly scrolls: boolean;
  /** The point of the course in the middle of the field, in cells. */
  centre: Point;
  /** Where the centre is heading. */
  private goal: Point;
  private hasFollowed = false;

  constructor(
    private readonly view: CourseView,
    private readonly field: Size,
  ) {
    // Hoglets may be anywhere at once.
    const mustBeWhole = cellsOf(view.board, tile.start).length > 1;
    const side = Math.min(field.width, field.height);
    const fitting = (margin: number): number =>
      Math.min(
        field.width / Math.max(1, view.columns + 2 * margin),
        field.height / Math.max(1, view.rows + 2 * margin),
      );
    const smallest = side / cellsInView.most;
    this.scrolls = !mustBeWhole && fitting(-edge.cut) < smallest;
    const whole = clamp(fitting(edge.rim), Math.min(smallest, fitting(-edge.cut)), side / cellsInView.fewest);
    this.cellSize = Math.max(1, Math.round(this.scrolls ? side / cellsInView.scrolling : whole));
    this.centre = this.goal = [view.columns / 2, view.rows / 2];
  }

  /** Whether so much is out of view that it is worth a map and a flight over it. */
  get isLong(): boolean {
    const { view, field, cellSize } = this;
    const shares = [field.width / cellSize / view.columns, field.height / cellSize / view.rows];
    return this.scrolls && shares.reduce((all, share) => all * Math.min(1, share), 1) < 0.65;
  }

  /** What the field shows, in cells. */
  get area(): Area {
    return areaAround(this.centre, this.field.width, this.field.height, this.cellSize);
  }

  /** What it will show once it has caught up. */
  get comingArea(): Area {
    return areaAround(this.goal, this.field.width, this.field.height, this.cellSize);
  }

  /** The next `follow` goes straight there. */
  cut(): void {
    this.hasFollowed = false;
  }

  /** Takes a place and a velocity in cells, as seen. Returns whether it is still on the move. */
  follow([x, y]: Point, velocity: Vector, deltaMs: number): boolean {
    if (!this.scrolls) return false;
    const { cellSize, view, field } = this;
    const along = (place: number, speed: number, cells: number, pixels: number): number => {
      const most = (pixels / cellSize) * lookAhead.mostOfField;
      const wanted = place + clamp(speed * lookAhead.seconds, -most, most);
      const slack = Math.max(0, (cells - pixels / cellSize) / 2 + edge.rim);
      return cells / 2 + clamp(wanted - cells / 2, -slack, slack);
    };
    const [toX, toY] = (this.goal = [
      along(x, velocity.x, view.columns, field.width),
      along(y, velocity.y, view.rows, field.height),
    ]);
    const [fromX, fromY] = this.hasFollowed ? this.centre : [toX, toY];
    const share = 1 - Math.exp(-deltaMs / followMs);
    this.centre = [mix(fromX, toX, share), mix(fromY, toY, share)];
    this.hasFollowed = true;
    return Math.hypot(toX - fromX, toY - fromY) * cellSize > 0.5;
  }
}
