import { apart, approach, sizeOf, type Tilt } from "./downhill";

const smoothingMs = 60;
/** A hand's tremor stays within this. */
const stillDegrees = 2;

/** Tells for how long the device has kept one pose. */
export class Stillness {
  /** Smoothed. */
  pose: Tilt;
  private stoppedAt: { pose: Tilt; atMs: number };

  constructor(
    public reading: Tilt,
    public nowMs: number,
  ) {
    this.pose = reading;
    this.stoppedAt = { pose: reading, atMs: nowMs };
  }

  get forMs(): number {
    return this.nowMs - this.stoppedAt.atMs;
  }

  /** Returns the time that has passed. */
  advance(nowMs: number): number {
    const deltaMs = Math.max(0, nowMs - this.nowMs);
    this.nowMs = nowMs;
    this.pose = approach(this.pose, this.reading, deltaMs, smoothingMs);
    if (sizeOf(apart(this.pose, this.stoppedAt.pose)) > stillDegrees)
      this.stoppedAt = { pose: this.pose, atMs: nowMs };
    return deltaMs;
  }
}
