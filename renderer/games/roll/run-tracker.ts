import { mix } from "../../engine/drawing/motion";
import type { Vector } from "./rules/ground";
import type { Run } from "./rules/run";

/** Steps between the points of the pencil line. */
const traceSteps = 3;

/** A run as it goes on: its last two steps, for drawing between them, and the route so far. */
export class RunTracker {
  readonly trace: Vector[] = [];
  private before: Run;

  constructor(public run: Run) {
    this.before = run;
  }

  add(next: Run): void {
    [this.before, this.run] = [this.run, next];
    if (next.steps % traceSteps === 1 || next.isFinished) this.trace.push({ x: next.ball.x, y: next.ball.y });
  }

  /** `share` is how far the present lies between the two steps. */
  placeAt(share: number): Vector {
    const [from, to] = [this.before.ball, this.run.ball];
    const hasJumped = Math.hypot(to.x - from.x, to.y - from.y) > 0.5;
    return hasJumped || this.run.isFinished
      ? to
      : { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
  }
}
