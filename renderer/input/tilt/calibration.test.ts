import { expect, test } from "vitest";
import { downhillOf } from "../../../tests/support/poses";
import { calibrated, usualCalibration } from "./calibration";
import { tiltOnScreen } from "./downhill";
import { TiltGestures } from "./gestures";

const faults = [false, true].flatMap((isSwapped) =>
  [1, -1].flatMap((signX) => [1, -1].map((signY) => ({ isSwapped, signX, signY }))),
);

test.each([0, 90, 180, 270])("two tips repair all eight swaps and mirrors at %i°", (angle) => {
  for (const { isSwapped, signX, signY } of faults) {
    const sense = (right, down) => {
      const [x, y, z] = downhillOf(right, down, angle);
      return tiltOnScreen([signX * (isSwapped ? y : x), signY * (isSwapped ? x : y), z], angle);
    };
    const gestures = new TiltGestures(sense(0, 35), 0, 5);
    const [right, , down] = [
      [12, 35],
      [0, 35],
      [0, 47],
    ].map(([across, along], step) => {
      gestures.read(sense(across, along), step * 1000);
      return gestures.advance(step * 1000 + 999);
    });
    const repaired = calibrated(sense(-7, 20), { right, down });
    expect([Math.round(repaired.right), Math.round(repaired.down)]).toEqual([-7, 20]);
  }
});

test.each([0, 90, 180, 270])("under Wayland, a screen turned by %i° steers as it looks", (angle) => {
  const reported = (360 - angle) % 360;
  const { right, down } = calibrated(
    tiltOnScreen(downhillOf(10, 30, angle), reported),
    usualCalibration(reported, true),
  );
  expect([right, down].map(Math.round)).toEqual([10, 30]);
});
