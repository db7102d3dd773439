import { signal } from "@preact/signals";
import { at } from "../../../engine/rules/lists";
import { FixedClock } from "../../../engine/time/fixed-clock";
import { rollRules, stepsOf, timeOf } from "../rules/game";
import type { Vector } from "../rules/ground";
import type { Run } from "../rules/run";
import { stepMs, stepsPerSecond } from "../rules/tuning";
import { RunTracker } from "../run-tracker";
import { type Cup, runsIn, setupFor } from "./rules";

const waitMs = 900;
/** Those still out so long after the winner are shown so many times as fast. */
const hurry = { afterSteps: 3 * stepsPerSecond, times: 4 };
const trace = { everySteps: 8, length: 30 };

export interface Racer {
  seat: number;
  tracker: RunTracker;
  /** Where it has lately been, the oldest first. */
  trace: Vector[];
  steps: Generator<Run, undefined>;
}

/** All the runs of a round on one clock. */
export class Race {
  /** The quickest first. */
  readonly racers: Racer[];
  /** In hundredths of a second, a few times a second. It is Infinity once everyone is home. */
  readonly time = signal(0);
  readonly clock = new FixedClock(stepMs);
  private waitLeftMs = waitMs;
  private steps = 0;

  constructor(
    cup: Cup,
    private readonly onHome: (racer: Racer) => void,
  ) {
    this.racers = runsIn(cup, cup.round)
      .filter(({ time }) => time !== undefined)
      .sort((a, b) => (a.time ?? 0) - (b.time ?? 0))
      .map(({ round, seat, moves }) => {
        const start = rollRules.start(setupFor(cup, { cup: cup.id, round, seat }));
        return { seat, tracker: new RunTracker(start), trace: [], steps: stepsOf(start, moves) };
      });
    if (this.racers.length === 0) this.time.value = Infinity;
  }

  /** Returns whether it goes on. */
  advance(deltaMs: number): boolean {
    if (this.time.peek() === Infinity) return false;
    this.waitLeftMs -= deltaMs;
    const winner = at(this.racers, 0).tracker.run;
    const speed = this.steps > winner.steps + hurry.afterSteps ? hurry.times : 1;
    for (let pass = 0; pass < speed && this.waitLeftMs < 0; pass++)
      this.clock.advance(deltaMs, () => this.step());
    return true;
  }

  private step(): boolean {
    let isOn = false;
    this.steps++;
    for (const racer of this.racers) {
      const run = racer.steps.next().value;
      if (!run) continue;
      isOn = true;
      racer.tracker.add(run);
      if (run.steps % trace.everySteps === 0) racer.trace = [...racer.trace.slice(-trace.length), run.ball];
      if (run.isFinished) this.onHome(racer);
      if (run.isFinished || run.steps % 12 === 0) this.time.value = timeOf(run);
    }
    if (!isOn) this.time.value = Infinity;
    return isOn;
  }
}
