import { screenOrientation } from "../../engine/system/screen-orientation";
import { calibrated, type Calibration, usualCalibration } from "./calibration";
import { type Tilt, tiltOnScreen } from "./downhill";
import { calibrations } from "./saves";
import { watchSensor } from "./sensor";
import { isAngleReversed } from "./sources";

export function calibrationNow(): Calibration {
  const { angle } = screenOrientation();
  return calibrations.value[angle] ?? usualCalibration(angle, isAngleReversed);
}

/** The device's pose as the player sees it, for a toy that must leave the games' neutral alone. Returns the function that stops it. */
export function watchPose(listener: (pose: Tilt | undefined) => void): () => void {
  return watchSensor((downhill) =>
    listener(downhill && calibrated(tiltOnScreen(downhill, screenOrientation().angle), calibrationNow())),
  );
}
