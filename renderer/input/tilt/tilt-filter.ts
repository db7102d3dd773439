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

/** A hand on a bus never comes to rest, so after this its average pose will do. */
const longestRestlessMs = 2000;

/** Turns readings into a steady, continuous tilt away from neutral. Neutral never drifts, since that would cancel a small, steady tilt. */
export class TiltFilter {
  neutral: Tilt;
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

    if (this.restsAtMs === undefined) return;
    const isAtRest = sizeOf(apart(this.smoothed, this.neutral)) < 0.5;
    this.neutral = approach(this.neutral, this.smoothed, deltaMs, 200);
    if (nowMs >= this.restsAtMs + (isAtRest ? 0 : longestRestlessMs) && !this.isTooSteep)
      this.restsAtMs = undefined;
  }
}
