/** The unit vector that points downhill, in device axes: x right, y to the top edge, z out of the glass. */
export type Downhill = readonly [x: number, y: number, z: number];

/** Degrees by which the right and the near edge are lowered, as the player sees the screen. */
export interface Tilt {
  right: number;
  down: number;
}

export const level: Tilt = { right: 0, down: 0 };
export const apart = (a: Tilt, b: Tilt): Tilt => ({ right: a.right - b.right, down: a.down - b.down });
export const sizeOf = (tilt: Tilt): number => Math.hypot(tilt.right, tilt.down);
export const steepnessOf = (tilt: Tilt): number => Math.max(Math.abs(tilt.right), Math.abs(tilt.down));

/** The angles become ambiguous at 90°, so neutral may be at most 70° from flat, plus a margin for tremor. */
export const steepestDegrees = 73;

/** The first neutral pose: one already known, the first reading, or the pose in which the hand comes to rest. */
export type NeutralStart = Tilt | "first" | "at-rest";

/** The least wait before taking neutral, since a device whose screen has just turned is still moving. */
export const comeToRestMs = 500;

/** Smoothing by time, since readings come at any rate. */
export function approach(from: Tilt, to: Tilt, deltaMs: number, timeConstantMs: number): Tilt {
  const share = 1 - Math.exp(-deltaMs / timeConstantMs);
  return {
    right: from.right + (to.right - from.right) * share,
    down: from.down + (to.down - from.down) * share,
  };
}

const radians = Math.PI / 180;

export function downhillFromOrientation(betaDegrees: number, gammaDegrees: number): Downhill {
  const [beta, gamma] = [betaDegrees * radians, gammaDegrees * radians];
  return [Math.cos(beta) * Math.sin(gamma), -Math.sin(beta), -Math.cos(beta) * Math.cos(gamma)];
}

export function tiltOnScreen([x, y]: Downhill, screenAngle: number): Tilt {
  const [cos, sin] = [Math.cos(screenAngle * radians), Math.sin(screenAngle * radians)];
  const degrees = (sine: number): number => Math.asin(Math.max(-1, Math.min(1, sine))) / radians;
  return { right: degrees(x * cos - y * sin), down: degrees(-(x * sin + y * cos)) };
}
