import { expect, test } from "vitest";
import { tiltVectors } from "../../../tests/support/tilt-vectors";
import { downhillFromOrientation, tiltOnScreen } from "./downhill";

test.each(tiltVectors)("deviceorientation: $pose at $angle°", ({ angle, orientation, tilt }) => {
  const { right, down } = tiltOnScreen(downhillFromOrientation(orientation[0], orientation[1]), angle);
  expect(right).toBeCloseTo(tilt[0], 0);
  expect(down).toBeCloseTo(tilt[1], 0);
});
