import { expect, test } from "vitest";
import { chances, meantTip, poses, sensing, sensors } from "../../../tests/support/movements";
import { downhillOf } from "../../../tests/support/poses";
import { range } from "../../engine/rules/lists";
import { describeQuality } from "./narration";
import { isTooCoarse, SensorMeter } from "./sensor-meter";

/** The sensor is polled every 8 ms, and repeats its last sample until it has a new one. */
function qualityOf(sensor, legs, tremor = 0.4) {
  const [meter, sense] = [new SensorMeter(), sensing(sensor)];
  let sample;
  for (const { tilt, nowMs } of poses(legs, chances("tremor"), tremor)) {
    sample = sense(tilt, nowMs) ?? sample;
    if (nowMs % 8 === 0) meter.read(downhillOf(sample.right, sample.down), nowMs);
  }
  return meter.quality;
}
const chance = chances("play");
const playing = range(12).flatMap(() => meantTip(chance));

test.each([60, 10, 3])("a fine sensor of %i Hz is measured as one, and is good enough for Roll", (hertz) => {
  const quality = qualityOf(sensors[`${hertz} Hz`], playing);
  expect(quality.hertz / hertz).toBeCloseTo(1, 0.8);
  expect(quality.stepDegrees).toBeLessThan(0.5);
  expect(isTooCoarse(quality)).toBe(false);
});

test.each([2.9, 5.7])("steps of %f° are measured, and are too coarse", (step) => {
  const quality = qualityOf(sensors[`steps of ${step}°`], playing);
  expect(quality.stepDegrees).toBeCloseTo(step, 0);
  expect(isTooCoarse(quality)).toBe(true);
});

test("two readings a second are too few", () => {
  expect(isTooCoarse(qualityOf({ hertz: 2, step: 0.1 }, playing))).toBe(true);
});

test("a device that lies on a table is not judged", () => {
  expect(qualityOf(sensors["60 Hz"], [[120_000, 0, 0]], 0.03)).toBeUndefined();
});

test("both figures are put into words", () => {
  expect(describeQuality({ hertz: 9.8, stepDegrees: 5.7 })).toBe(
    "Readings a second: 9.8. Smallest step: 5.7°.",
  );
});
