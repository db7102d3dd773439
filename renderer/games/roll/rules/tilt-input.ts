import { lengthOf, type Vector } from "./ground";
import { steepestTilt } from "./tuning";

const stepsPerDegree = 2;
const deadZoneDegrees = 0.75;
const most = steepestTilt * stepsPerDegree;
const valuesPerAxis = 2 * most + 1;

/** An input is a tilt in half degrees, as one small whole number. */
export const inputKinds = valuesPerAxis * valuesPerAxis;
export const levelInput = most * valuesPerAxis + most;

/** Input is read on every second step, which keeps a long run small. */
export const stepsPerInput = 2;

export function limited({ x, y }: Vector, longest: number): Vector {
  const scale = Math.min(1, longest / (lengthOf(x, y) || 1));
  return { x: x * scale, y: y * scale };
}

export function inputOf(degrees: Vector): number {
  if (lengthOf(degrees.x, degrees.y) < deadZoneDegrees) return levelInput;
  const { x, y } = limited(degrees, steepestTilt);
  const rounded = (value: number): number => Math.sign(value) * Math.round(Math.abs(value) * stepsPerDegree);
  return levelInput + rounded(y) * valuesPerAxis + rounded(x);
}

export function degreesOf(input: number): Vector {
  return {
    x: ((input % valuesPerAxis) - most) / stepsPerDegree,
    y: (Math.floor(input / valuesPerAxis) - most) / stepsPerDegree,
  };
}
