import type { Art } from "../../engine/drawing/easel";
import type { RecordedTicks } from "../../engine/rules/tick-recorder";
import { type Layout, rollRules, stepsOf } from "./rules/game";
import type { Run } from "./rules/run";
import { RunTracker } from "./run-tracker";
import type { GhostSight } from "./view/moving/ghosts";

/** A recorded run that keeps step with the clock of another. */
export class Ghost {
  /** The step at which it took each key and apple, by cell. */
  readonly splits = new Map<number, number>();
  private tracker: RunTracker;
  private steps: Generator<Run, undefined>;

  constructor(
    private readonly course: Layout,
    private readonly moves: readonly RecordedTicks[],
    private readonly art: Art,
  ) {
    this.tracker = new RunTracker(rollRules.start(course));
    this.steps = stepsOf(this.tracker.run, moves);
    for (const { taken, steps } of stepsOf(this.tracker.run, moves))
      for (const cell of taken.slice(this.splits.size)) this.splits.set(cell, steps);
  }

  /** Where it is at a step of the clock. It is not shown before the start, nor once it has finished. */
  sightAt(steps: number, share: number): GhostSight {
    if (steps < this.tracker.run.steps) {
      this.tracker = new RunTracker(rollRules.start(this.course));
      this.steps = stepsOf(this.tracker.run, this.moves);
    }
    while (this.tracker.run.steps < steps) {
      const next = this.steps.next().value;
      if (!next) break;
      this.tracker.add(next);
    }
    const bodies = steps === 0 ? [] : this.tracker.momentAt(share).bodies;
    return { art: this.art, bodies: bodies.filter(({ kind, isDone }) => kind === "hedgehog" && !isDone) };
  }
}
