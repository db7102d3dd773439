import { type Direction, directionOf, turned } from "../../engine/direction";
import { along } from "./calibration";
import type { Tilt } from "./downhill";

const smoothingMs = 30;
const neutralFollowMs = 10_000;
/** The hand is level within this share of the threshold: 3° of the usual 5°. */
const levelShare = 0.6;
/** A hand that levels out overshoots, so for a moment the opposite move needs more. */
const rebound = { forMs: 500, extraDegrees: 2 };
/** A roll onto another direction must beat the held one by this much. */
const rollDegrees = 2;
/** The angles fold at 90°. The limit is 70°, with room for tremor. */
const steepestDegrees = 73;

const apart = (a: Tilt, b: Tilt): Tilt => ({ right: a.right - b.right, down: a.down - b.down });
const sizeOf = (tilt: Tilt): number => Math.hypot(tilt.right, tilt.down);

function approach(from: Tilt, to: Tilt, deltaMs: number, timeConstantMs: number): Tilt {
  const share = 1 - Math.exp(-deltaMs / timeConstantMs);
  return {
    right: from.right + (to.right - from.right) * share,
    down: from.down + (to.down - from.down) * share,
  };
}

/** Turns readings into moves, measured from the pose of the first reading. One tilt is one move. */
export class TiltGestures {
  /** The direction in which the device is still being held. */
  held: Direction | undefined;
  isTooSteep: boolean;
  private reading: Tilt;
  private smoothed: Tilt;
  private neutral: Tilt;
  private levelForMs = 0;
  private released: { direction: Direction; atMs: number } | undefined;

  constructor(
    first: Tilt,
    private nowMs: number,
    public threshold: number,
  ) {
    this.reading = this.smoothed = this.neutral = first;
    this.isTooSteep = Math.max(Math.abs(first.right), Math.abs(first.down)) > steepestDegrees;
  }

  /** The smoothed tilt away from neutral. */
  get lean(): Tilt {
    return apart(this.smoothed, this.neutral);
  }

  /** Whether time alone can change nothing more. Until then, keep calling `advance`. */
  get isSettled(): boolean {
    const isFollowing = (this.isTooSteep || this.held === undefined) && sizeOf(this.lean) > 0.1;
    return sizeOf(apart(this.reading, this.smoothed)) < 0.05 && !isFollowing;
  }

  /** A still sensor is silent, so each reading stands until the next. */
  read(reading: Tilt, nowMs: number): Direction | undefined {
    const move = this.advance(nowMs);
    this.reading = reading;
    return move;
  }

  advance(nowMs: number): Direction | undefined {
    const deltaMs = Math.max(0, nowMs - this.nowMs);
    this.nowMs = nowMs;
    this.smoothed = approach(this.smoothed, this.reading, deltaMs, smoothingMs);
    if (this.isTooSteep) {
      this.waitForLowerPose(deltaMs);
      return undefined;
    }

    const { lean, held } = this;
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
    this.held = strongest;
    return strongest;
  }

  private neededFor(direction: Direction): number {
    const { held, released, threshold } = this;
    if (held !== undefined) return Math.max(threshold, along(this.lean, held)) + rollDegrees;
    const isRebound =
      released?.direction === turned(direction, 2) && this.nowMs - released.atMs < rebound.forMs;
    return isRebound ? threshold + rebound.extraDegrees : threshold;
  }

  /** Lowering the screen is not a move: the neutral is taken once the hand has come to rest. */
  private waitForLowerPose(deltaMs: number): void {
    this.neutral = approach(this.neutral, this.smoothed, deltaMs, 400);
    const steepness = Math.max(Math.abs(this.neutral.right), Math.abs(this.neutral.down));
    this.isTooSteep = steepness > steepestDegrees - 3 || sizeOf(this.lean) > 1;
  }
}
