import { at } from "../../engine/rules/lists";
import type { Downhill } from "./downhill";

export interface SensorQuality {
  /** Readings a second, while the device moves. */
  hertz: number;
  /** The smallest change that the sensor has reported, in degrees. */
  stepDegrees: number;
}

const leastChanges = 24;
const keptGaps = 120;
/** A smaller change may be noise, which comes at any time and says nothing of the rate. */
const movingDegrees = 0.25;
/** After a longer silence the device was at rest. */
const longestGapMs = 2000;

/** Past these, the simulated hands of `npm run bench:tilt` fall far more often. */
export function isTooCoarse({ hertz, stepDegrees }: SensorQuality): boolean {
  return stepDegrees > 2.5 || hertz < 2.5;
}

/** Measures one source from the readings of a device that is being moved. */
export class SensorMeter {
  private last: { downhill: Downhill; atMs: number } | undefined;
  private gapsMs: number[] = [];
  private stepDegrees = Infinity;

  /** Undefined until the device has moved enough. */
  get quality(): SensorQuality | undefined {
    if (this.gapsMs.length < leastChanges) return undefined;
    // A slow hand leaves longer gaps than the sensor needs, and a busy page takes a few readings at once.
    const gapMs = at(
      this.gapsMs.toSorted((a, b) => a - b),
      this.gapsMs.length >> 2,
    );
    return { hertz: Number((1000 / gapMs).toPrecision(2)), stepDegrees: Number(this.stepDegrees.toFixed(2)) };
  }

  read(downhill: Downhill, nowMs: number): void {
    const last = (this.last ??= { downhill, atMs: nowMs });
    const chord = Math.hypot(...downhill.map((axis, index) => axis - at(last.downhill, index)));
    const degrees = (chord * 180) / Math.PI;
    // A polled sensor repeats its last sample.
    if (degrees < 0.01) return;
    this.last = { downhill, atMs: nowMs };
    this.stepDegrees = Math.min(this.stepDegrees, degrees);
    const gapMs = nowMs - last.atMs;
    if (degrees >= movingDegrees && gapMs >= 2 && gapMs <= longestGapMs)
      this.gapsMs = [...this.gapsMs.slice(1 - keptGaps), gapMs];
  }
}
