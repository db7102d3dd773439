import { mix } from "../../engine/drawing/motion";
import type { RecordedTicks } from "../../engine/rules/tick-recorder";
import { type Layout, rollRules, stepsOf } from "./rules/game";
import type { Vector } from "./rules/ground";
import type { Run } from "./rules/run";
import type { Moment } from "./view/moving/frame";

/** A run as it goes on: its last two steps, for drawing between them. */
export class RunTracker {
  private before: Run;

  constructor(public run: Run) {
    this.before = run;
  }

  add(next: Run): void {
    [this.before, this.run] = [this.run, next];
  }

  /** `share` is how far the present lies between the two steps. */
  momentAt(share: number): Moment {
    const { before, run } = this;
    const earlier = run.physics.bodiesOf(before);
    const bodies = run.physics.bodiesOf(run).map((to, index) => {
      const from = earlier[index] ?? to;
      const hasJumped = Math.hypot(to.x - from.x, to.y - from.y) > 0.5;
      return hasJumped || to.isDone
        ? to
        : { ...to, x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
    });
    return { run, bodies, steps: mix(before.steps, run.steps, share) };
  }
}

/** Where the first hedgehog of a recorded run went, in cells. */
export function routeOf(course: Layout, moves: readonly RecordedTicks[]): Vector[] {
  const route: Vector[] = [];
  for (const run of stepsOf(rollRules.start(course), moves)) {
    const [ball] = run.physics.bodiesOf(run);
    if (ball && (run.steps % 3 === 1 || run.isFinished)) route.push({ x: ball.x, y: ball.y });
  }
  return route;
}
