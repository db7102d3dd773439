import { at } from "../../../engine/rules/lists";
import { FixedClock } from "../../../engine/time/fixed-clock";
import { approach, apart, level, sizeOf, type Tilt } from "../../../input/tilt/downhill";
import { type Board, boardOf } from "../../../levels/board/board";
import type { Vector } from "../rules/ground";
import { inputOf } from "../rules/tilt-input";
import { isRolling, speedOf } from "../rules/toybox/body";
import { startToyRun, toyPhysics } from "../rules/toybox/step";
import type { ToyRun } from "../rules/toybox/toy";
import { flightSteps } from "../rules/toys/spring";
import { stepMs } from "../rules/tuning";

/** A lawn amid hedges, and where the hedgehog hangs over its pond. */
export interface Lawn {
  board: Board;
  leap: Vector;
}

export const hedgeCells = 3;

function hedged(rows: string[]): Board {
  const side = "B".repeat(hedgeCells);
  const top = Array.from(side, () => "B".repeat(at(rows, 0).length));
  return boardOf([...top, ...rows, ...top].map((row) => side + row + side));
}

export const lawns = (): Record<"square" | "wide", Lawn> => ({
  square: {
    board: hedged(["BB.....", "B.N..G.", ".......", ".....O.", ".P.XXX.", "..JXXX.", "B.....B"]),
    leap: { x: 6.7, y: 7.1 },
  },
  wide: {
    board: hedged(["BB......B", "B.N....G.", ".O.......", "....XXX..", ".PJ.XXX.O", "B.......B"]),
    leap: { x: 7.7, y: 6.1 },
  },
});

const leapVelocity = { x: 9, y: -8 };
/** Level becomes however the device is held, so that one left leaning comes to rest. */
const levelsOutMs = 2500;
const tremorDegrees = 2.5;
/** The share of its speed that the hedgehog keeps in a step while nobody tips. It must not reach a bumper for ever. */
const braking = 0.975;
/** Long enough for it to turn its face up, or to finish cheering. */
const linger = { restingMs: 700, cheeringMs: 1700 };

/** The little course on Roll's cover, under the game's own rules. It starts frozen in the middle of a leap. */
export class Garden {
  run: ToyRun;
  private readonly clock = new FixedClock(stepMs);
  private pose: Tilt | undefined;
  private neutral: Tilt | undefined;
  private stillMs = Infinity;

  constructor(private readonly lawn: Lawn) {
    this.run = startToyRun(lawn.board);
    Object.assign(at(this.run.bodies, 0), lawn.leap, { velocity: leapVelocity, flightLeft: flightSteps / 2 });
  }

  get isMoving(): boolean {
    return this.stillMs < linger.restingMs || this.run.isFinished || this.lean !== level;
  }

  /** Undefined when the readings break off. */
  hold(pose: Tilt | undefined): void {
    this.pose = pose;
    this.neutral = pose && (this.neutral ?? pose);
  }

  advance(deltaMs: number, onStep: (run: ToyRun) => void): void {
    this.clock.advance(deltaMs, () => {
      this.step();
      onStep(this.run);
      return true;
    });
  }

  private get lean(): Tilt {
    const lean = this.pose && this.neutral ? apart(this.pose, this.neutral) : level;
    return sizeOf(lean) > tremorDegrees ? lean : level;
  }

  private step(): void {
    const { lean, pose, neutral } = this;
    this.neutral = pose && neutral && approach(neutral, pose, stepMs, levelsOutMs);
    this.stillMs += stepMs;
    if (this.run.isFinished) {
      this.run = { ...this.run, events: [] };
      if (this.stillMs < linger.cheeringMs) return;
      this.run = { ...startToyRun(this.lawn.board), events: [{ kind: "return" }] };
      this.stillMs = 0;
      return;
    }
    this.run = toyPhysics.step(this.run, inputOf({ x: lean.right, y: lean.down }));
    const ball = at(this.run.bodies, 0);
    if (lean === level && isRolling(ball))
      ball.velocity = { x: ball.velocity.x * braking, y: ball.velocity.y * braking };
    if (!isRolling(ball) || speedOf(ball) > 0.1) this.stillMs = 0;
  }
}
