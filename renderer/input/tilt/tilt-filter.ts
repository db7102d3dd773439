import {
  apart,
  approach,
  comeToRestMs,
  level,
  type NeutralStart,
  sizeOf,
  steepestDegrees,
  steepnessOf,
  type Tilt,
} from "./downhill";

/** A One Euro filter: the cut-off frequency rises with the hand's speed, so it smooths most at rest. It lags by 35 ms at most. */
const filter = { restingHertz: 4.5, hertzPerSpeed: 0.12, speedSmoothingMs: 100 };
const timeConstantMs = (hertz: number): number => 1000 / (2 * Math.PI * hertz);

/** Within this, the device counts as level. */
export const levelDegrees = 1.5;
const neutralDrift = { withinDegrees: 1, overMs: 1500 };

/** Turns readings into a steady, continuous tilt away from neutral. */
export class TiltFilter {
  neutral: Tilt;
  /** Set during a run, when neutral must not drift: it would cancel a small, steady tilt. */
  isNeutralHeld = false;
  private reading: Tilt;
  private smoothed: Tilt;
  private speed = level;
  private restsAtMs: number | undefined;

  constructor(
    first: Tilt,
    private nowMs: number,
    neutral: NeutralStart,
  ) {
    this.reading = this.smoothed = first;
    this.neutral = typeof neutral === "string" ? first : neutral;
    if (neutral === "at-rest" || this.isTooSteep) this.restsAtMs = nowMs + comeToRestMs;
  }

  get hasNeutral(): boolean {
    return this.restsAtMs === undefined;
  }

  get isTooSteep(): boolean {
    return steepnessOf(this.neutral) > steepestDegrees;
  }

  get lean(): Tilt {
    return this.hasNeutral ? apart(this.smoothed, this.neutral) : level;
  }

  /** Whether nothing will change without a new reading. Until then, keep calling `advance`. */
  get isSettled(): boolean {
    return this.hasNeutral && sizeOf(apart(this.reading, this.smoothed)) < 0.05;
  }

  /** A sensor at rest sends nothing, so each reading applies until the next. */
  read(reading: Tilt, nowMs: number): void {
    this.advance(nowMs);
    this.reading = reading;
  }

  advance(nowMs: number): void {
    const deltaMs = nowMs - this.nowMs;
    if (deltaMs <= 0) return;
    this.nowMs = nowMs;
    const before = this.smoothed;
    this.smoothed = approach(
      before,
      this.reading,
      deltaMs,
      timeConstantMs(filter.restingHertz + filter.hertzPerSpeed * sizeOf(this.speed)),
    );
    const { right, down } = apart(this.smoothed, before);
    this.speed = approach(
      this.speed,
      { right: (right * 1000) / deltaMs, down: (down * 1000) / deltaMs },
      deltaMs,
      filter.speedSmoothingMs,
    );

    const away = sizeOf(apart(this.smoothed, this.neutral));
    if (this.restsAtMs !== undefined) {
      this.neutral = approach(this.neutral, this.smoothed, deltaMs, 200);
      if (away < 0.5 && nowMs >= this.restsAtMs && !this.isTooSteep) this.restsAtMs = undefined;
    } else if (!this.isNeutralHeld && away < neutralDrift.withinDegrees)
      this.neutral = approach(this.neutral, this.smoothed, deltaMs, neutralDrift.overMs);
  }
}
