import { type Direction, down, left, right, stepX, stepY, up } from "../../engine/rules/direction";
import type { Tilt } from "./downhill";

/** Where the sensor pointed when the player tipped right, and when they tipped towards themselves. */
export interface Calibration {
  right: Direction;
  down: Direction;
}

export const uncalibrated: Calibration = { right, down };

/** Wayland reports 90° for 270° and the other way round, which is the same as a sensor mounted upside down. */
export function usualCalibration(screenAngle: number, isAngleReversed: boolean): Calibration {
  return isAngleReversed && screenAngle % 180 === 90 ? { right: left, down: up } : uncalibrated;
}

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
