import { type Direction, directionOf, turned } from "../../engine/rules/direction";
import { along } from "./calibration";
import {
  apart,
  approach,
  comeToRestMs,
  type NeutralStart,
  sizeOf,
  steepestDegrees,
  steepnessOf,
  type Tilt,
} from "./downhill";

const smoothingMs = 30;
const neutralFollowMs = 10_000;
/** The hand is level within this share of the threshold: 3° of the usual 5°. */
const levelShare = 0.6;
/** A hand that levels out overshoots, so for a moment the opposite move needs more. */
const rebound = { forMs: 500, extraDegrees: 2 };
/** To change direction without levelling out, the new tilt must exceed the held one by this much. */
const rollDegrees = 2;
/** A tip half way between two corners presses neither. */
const cornerMargin = 1.25;

/** The four ways to tip. Corners are numbered as directions are, clockwise from the top left. */
export type Targets = "edges" | "corners";

/** Turns a tilt so that the targets lie along its axes, or with `sign` -1 turns it back. */
export function alignedToTargets({ right, down }: Tilt, targets: Targets, sign: 1 | -1 = 1): Tilt {
  if (targets === "edges") return { right, down };
  return { right: (right - sign * down) * Math.SQRT1_2, down: (down + sign * right) * Math.SQRT1_2 };
}

interface GestureOptions {
  neutral?: NeutralStart;
  targets?: Targets;
}

/** Turns readings into moves. One tilt is one move. */
export class TiltGestures {
  /** The direction in which the device is still being held. */
  held: Direction | undefined;
  isTooSteep: boolean;
  private reading: Tilt;
  private smoothed: Tilt;
  neutral: Tilt;
  private readonly targets: Targets;
  /** The earliest time at which neutral can be fixed. Undefined once it is. */
  private restsAtMs: number | undefined;
  private levelForMs = 0;
  private released: { direction: Direction; atMs: number } | undefined;

  constructor(
    first: Tilt,
    private nowMs: number,
    public threshold: number,
    { neutral = "first", targets = "edges" }: GestureOptions = {},
  ) {
    this.reading = this.smoothed = this.neutral = first;
    this.targets = targets;
    this.isTooSteep = typeof neutral === "string" && steepnessOf(first) > steepestDegrees;
    if (this.isTooSteep || neutral === "at-rest") this.restsAtMs = nowMs + comeToRestMs;
    if (typeof neutral === "string") return;
    this.neutral = neutral;
    this.levelForMs = neutralFollowMs;
    // A tilt left over from the previous screen must not count as a move.
    const aim = alignedToTargets(this.lean, targets);
    if (sizeOf(aim) >= threshold * levelShare) this.held = directionOf(aim.right, aim.down);
  }

  get hasNeutral(): boolean {
    return this.restsAtMs === undefined;
  }

  /** The smoothed tilt away from neutral. */
  get lean(): Tilt {
    return apart(this.smoothed, this.neutral);
  }

  /** Whether nothing will change without a new reading. Until then, keep calling `advance`. */
  get isSettled(): boolean {
    const isFollowing = !this.hasNeutral || (this.held === undefined && sizeOf(this.lean) > 0.1);
    return sizeOf(apart(this.reading, this.smoothed)) < 0.05 && !isFollowing;
  }

  /** A sensor at rest sends nothing, so each reading applies until the next. */
  read(reading: Tilt, nowMs: number): Direction | undefined {
    const move = this.advance(nowMs);
    this.reading = reading;
    return move;
  }

  advance(nowMs: number): Direction | undefined {
    const deltaMs = Math.max(0, nowMs - this.nowMs);
    this.nowMs = nowMs;
    this.smoothed = approach(this.smoothed, this.reading, deltaMs, smoothingMs);
    if (this.restsAtMs !== undefined) {
      this.waitForRest(deltaMs, this.restsAtMs);
      return undefined;
    }

    const [lean, { held }] = [alignedToTargets(this.lean, this.targets), this];
    const levelDegrees = this.threshold * levelShare;
    if (
      held === undefined &&
      Math.max(sizeOf(lean), sizeOf(apart(this.reading, this.neutral))) < levelDegrees
    ) {
      // At first this is a running average, which takes the tremor out of the first reading.
      this.levelForMs += deltaMs;
      this.neutral = approach(
        this.neutral,
        this.smoothed,
        deltaMs,
        Math.min(neutralFollowMs, 100 + 2 * this.levelForMs),
      );
    }

    const strongest = directionOf(lean.right, lean.down);
    if (held !== undefined && along(lean, held) < levelDegrees) {
      this.held = undefined;
      this.released = { direction: held, atMs: nowMs };
    }
    if (strongest === this.held || along(lean, strongest) < this.neededFor(strongest)) return undefined;
    const aside = Math.abs(along(lean, turned(strongest, 1)));
    if (this.targets === "corners" && along(lean, strongest) < aside * cornerMargin) return undefined;
    this.held = strongest;
    return strongest;
  }

  private neededFor(direction: Direction): number {
    const { held, released, threshold } = this;
    if (held !== undefined)
      return Math.max(threshold, along(alignedToTargets(this.lean, this.targets), held)) + rollDegrees;
    const isRebound =
      released?.direction === turned(direction, 2) && this.nowMs - released.atMs < rebound.forMs;
    return isRebound ? threshold + rebound.extraDegrees : threshold;
  }

  /** Lowering or turning the screen is not a move: the neutral is taken once the hand has come to rest. */
  private waitForRest(deltaMs: number, earliestMs: number): void {
    this.neutral = approach(this.neutral, this.smoothed, deltaMs, 400);
    this.isTooSteep = steepnessOf(this.neutral) > steepestDegrees - 3;
    if (!this.isTooSteep && sizeOf(this.lean) <= 1 && this.nowMs >= earliestMs) this.restsAtMs = undefined;
  }
}
