import type { Recording } from "../../../engine/results/result";
import type { Stretch } from "../../../engine/tick-recorder";
import { Follower } from "./follower";
import { rollRules, type RollSetup, stepsOf } from "./rules/game";
import type { Vector } from "./rules/ground";
import type { Run } from "./rules/run";

/** A recorded run that keeps step with the clock of another. */
export class Ghost {
  private readonly follower: Follower;
  private readonly steps: Generator<Run, undefined>;

  constructor(readonly recording: Recording<RollSetup, Stretch>) {
    this.follower = new Follower(rollRules.start(recording.setup));
    this.steps = stepsOf(this.follower.run, recording.moves);
  }

  /** Undefined before its start, in a pit and past the flag. */
  placeAt(steps: number, share: number): Vector | undefined {
    while (this.follower.run.steps < steps) {
      const next = this.steps.next().value;
      if (!next) return undefined;
      this.follower.add(next);
    }
    return steps === 0 || this.follower.run.fallLeft > 0 ? undefined : this.follower.placeAt(share);
  }
}
