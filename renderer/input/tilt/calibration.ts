import { type Direction, down, right, stepX, stepY } from "../../engine/direction";
import type { Tilt } from "./downhill";

/** Where the sensor pointed when the player tipped right, and when they tipped towards themselves. */
export interface Calibration {
  right: Direction;
  down: Direction;
}

export const uncalibrated: Calibration = { right, down };

/** How far a tilt goes in a direction. */
export function along(tilt: Tilt, direction: Direction): number {
  return tilt.right * stepX[direction] + tilt.down * stepY[direction];
}

export function isSquare(calibration: Calibration): boolean {
  return calibration.right % 2 !== calibration.down % 2;
}

/** Undoes any swap or mirror of the axes. */
export function calibrated(tilt: Tilt, calibration: Calibration): Tilt {
  return { right: along(tilt, calibration.right), down: along(tilt, calibration.down) };
}
