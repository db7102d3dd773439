import { type RecordedTicks, TickRecorder } from "../../../engine/rules/tick-recorder";
import type { Board } from "../../../levels/board/board";
import type { Ball } from "./ball";
import { Driver, type Style } from "./driver";
import { timeOf } from "./game";
import { Ground, type Vector } from "./ground";
import { type Itinerary, planItinerary } from "./itinerary";
import { type Run, startRun, step } from "./run";
import { inputKinds, inputOf, stepsPerInput } from "./tilt-input";
import { stepsPerSecond } from "./tuning";

/** It tips no further than the keys do, so that gold is within reach on every device. */
export const keyDegrees = 12;

const boldest: Style = { cruise: 7, cornering: 2.6, braking: 5, nerve: 0.7, gain: 7, steepest: keyDegrees };
/** After a fall it tries again with less speed, and more fear of pits. */
const tries = [
  { pace: 1, caution: 0.3 },
  { pace: 1, caution: 3 },
  { pace: 0.8, caution: 0.3 },
  { pace: 0.6, caution: 1 },
  { pace: 0.3, caution: 3 },
];

export interface Drive {
  /** In hundredths of a second. */
  time: number;
  inputs: RecordedTicks;
}

/** Gives the tilt for a run, whose ball may be seen elsewhere than it is. */
export function steering({ legs }: Itinerary, style: Style): (run: Run, seen?: Ball) => Vector {
  const drivers = legs.map((leg) => ({ cell: leg.destination.cell, driver: new Driver(leg, style) }));
  return (run, seen = run.ball) =>
    drivers.find(({ cell }) => !run.taken.includes(cell))?.driver.tiltFor(seen) ?? { x: 0, y: 0 };
}

/** Undefined after a fall, or if the flag is not reached in good time. */
export function drive(ground: Ground, itinerary: Itinerary, style: Style): Drive | undefined {
  const pace = style.cruise / boldest.cruise;
  const tiltFor = steering(itinerary, style);
  const recorder = new TickRecorder(inputKinds);
  const mostSteps = (10 + itinerary.cost / pace) * stepsPerSecond;
  let run = startRun(ground);
  for (let count = 0; count < mostSteps && run.falls === 0 && !run.isFinished; count++) {
    const input = count % stepsPerInput === 0 ? inputOf(tiltFor(run)) : run.input;
    recorder.record(input === run.input ? [] : [input]);
    run = step(run, input);
  }
  const inputs = recorder.take();
  return run.isFinished && inputs ? { time: timeOf(run), inputs } : undefined;
}

/** Plays a course through a player's inputs, with no fall. Undefined if it finds no way, which is no proof of none. */
export function autopilot(board: Board, wantsApples = false): Drive | undefined {
  const ground = new Ground(board);
  for (const { pace, caution } of tries) {
    const itinerary = planItinerary(ground, caution, wantsApples);
    if (!itinerary) return undefined;
    const style = { ...boldest, cruise: boldest.cruise * pace, cornering: boldest.cornering * pace };
    const finished = drive(ground, itinerary, style);
    if (finished) return finished;
  }
  return undefined;
}
