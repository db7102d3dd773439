import type { Recording } from "../../engine/results/result";
import type { RecordedTicks } from "../../engine/rules/tick-recorder";
import { rollRules, type RollSetup, stepsOf } from "./rules/game";
import type { Vector } from "./rules/ground";
import type { Run } from "./rules/run";
import { RunTracker } from "./run-tracker";

/** A recorded run that keeps step with the clock of another. */
export class Ghost {
  private readonly tracker: RunTracker;
  private readonly steps: Generator<Run, undefined>;

  constructor(readonly recording: Recording<RollSetup, RecordedTicks>) {
    this.tracker = new RunTracker(rollRules.start(recording.setup));
    this.steps = stepsOf(this.tracker.run, recording.moves);
  }

  /** Undefined before its start, in a pit and past the flag. */
  placeAt(steps: number, share: number): Vector | undefined {
    while (this.tracker.run.steps < steps) {
      const next = this.steps.next().value;
      if (!next) return undefined;
      this.tracker.add(next);
    }
    return steps === 0 || this.tracker.run.fallLeft > 0 ? undefined : this.tracker.placeAt(share);
  }
}
