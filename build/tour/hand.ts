import { stepX, stepY } from "../../renderer/engine/rules/direction";
import { at } from "../../renderer/engine/rules/lists";
import { Random } from "../../renderer/engine/rules/random";
import { keyDegrees } from "../../renderer/games/roll/rules/autopilot";
import type { Vector } from "../../renderer/games/roll/rules/ground";
import { inputOf, limited } from "../../renderer/games/roll/rules/tilt-input";
import { advance, copyOfRun, startToyRun, surfaceOf } from "../../renderer/games/roll/rules/toybox/step";
import type { ToyRun } from "../../renderer/games/roll/rules/toybox/toy";
import { steepestSlope } from "../../renderer/games/roll/rules/toybox/tuning";
import { stepMs, windPull } from "../../renderer/games/roll/rules/tuning";
import { arrowOf, type Board } from "../../renderer/levels/board/board";
import { Follower, type Wish } from "./follower";
import { lineOf, type Pace } from "./line";

export interface Hand extends Pace {
  lateMs: number;
  /** In degrees: the RMS on each axis. It wanders over 150 ms. */
  tremor: number;
}

const careful: Pace = { cruise: 4, grip: 3, nerve: 0.65 };

export const hands = {
  steady: { ...careful, lateMs: 200, tremor: 0.5 },
  shaky: { ...careful, lateMs: 300, tremor: 1.2 },
  /** The others hardly ever fall, so this one tells how little room a course leaves. */
  wild: { ...careful, lateMs: 300, tremor: 4 },
  /** The steady hand once it knows a course, and hurries. */
  keen: { cruise: 9, grip: 8, nerve: 0.7, lateMs: 200, tremor: 0.5 },
} satisfies Record<string, Hand>;

const stepsPerLook = 4;
const patienceMs = 240_000;
/** Degrees of tilt for each cell a second that the velocity is off. */
const gain = 2.6;
/** The share of a slope or a wind that it allows for. */
const foresight = 0.7;

function tiltFor({ body, velocity, change }: Wish, run: ToyRun, lateSeconds: number): Vector {
  const { drag, grip } = surfaceOf(body, run);
  const { course } = run;
  const ahead = { x: body.x + body.velocity.x * lateSeconds, y: body.y + body.velocity.y * lateSeconds };
  const slope = course.heights.slopeAt(run.ground.onBoard(ahead));
  const arrow = arrowOf(run.ground.tileAt(ahead.x, ahead.y));
  const wind = arrow === undefined ? { x: 0, y: 0 } : { x: stepX[arrow], y: stepY[arrow] };
  const degrees = (axis: keyof Vector): number => {
    const error = velocity[axis] - body.velocity[axis] - change[axis] * lateSeconds;
    const pull = error * gain + change[axis] + velocity[axis] * drag - wind[axis] * windPull * foresight;
    return pull / grip - slope[axis] * steepestSlope * foresight;
  };
  return limited({ x: degrees("x"), y: degrees("y") }, keyDegrees);
}

/**
 * A simulated hand follows written lines, one for each hedgehog, and brings them home in turn.
 * It sees the course late, and trembles. Yields the same run, changed in place, until it finishes or gives up.
 */
export function* handRun(board: Board, lines: string[], hand: Hand, seed: string): Generator<ToyRun> {
  const run = startToyRun(board);
  const lateSeconds = hand.lateMs / 1000;
  const followers = lines.map(
    (line) => new Follower(lineOf(line, run.course, hand), run, lateSeconds, hand.cruise),
  );
  const random = new Random(seed);
  const lookMs = stepsPerLook * stepMs;
  const kept = Math.exp(-lookMs / 150);
  const jolt = (): number => (random.fraction() - 0.5) * Math.sqrt(12 * (1 - kept * kept)) * hand.tremor;
  const sights: ToyRun[] = [];
  let [x, y] = [0, 0];
  for (let ms = 0; ms < patienceMs && !run.isFinished; ms += lookMs) {
    sights.push(copyOfRun(run));
    if (sights.length > Math.round(hand.lateMs / lookMs) + 1) sights.shift();
    const seen = at(sights, 0);
    const minded = seen.bodies.findIndex(({ isDone }) => !isDone);
    const wish = followers[minded]?.wish(at(seen.bodies, minded), seen);
    const tilt = wish ? tiltFor(wish, seen, lateSeconds) : { x: 0, y: 0 };
    [x, y] = [x * kept + jolt(), y * kept + jolt()];
    const input = inputOf({ x: tilt.x + x, y: tilt.y + y });
    run.events = [];
    for (let step = 0; step < stepsPerLook && !run.isFinished; step++) advance(run, input);
    yield run;
  }
}

/** How a number of tries end. */
export function handRuns(board: Board, lines: string[], hand: Hand, count: number): ToyRun[] {
  return Array.from({ length: count }, (_, seed) => at([...handRun(board, lines, hand, `${seed}`)], 0));
}
