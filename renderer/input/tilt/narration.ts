import { i18n } from "@lingui/core";
import type { Words } from "../../engine/text/words";
import type { SensorTrouble } from "../../host/host";
import type { SensorState } from "./sensor";
import type { SensorQuality } from "./sensor-meter";

const troubles: Record<SensorTrouble, Words> = {
  busy: () => i18n.t("Sensor busy: another program is holding it."),
  slow: () => i18n.t("The tilt sensor is too slow to steer with."),
  empty: () => i18n.t("The tilt sensor gives only zeros or empty readings."),
  denied: () => i18n.t("The system does not allow reading the tilt sensor."),
  failing: () => i18n.t("The tilt sensor cannot be read."),
  gone: () => i18n.t("The tilt sensor has gone away."),
  "keyboard-only": () => i18n.t("The only tilt sensor is in the keyboard half, so it cannot steer."),
  "shell-blocked": () => i18n.t("PowerShell, which reads the tilt sensor, is blocked or would not start."),
  "shell-stopped": () => i18n.t("PowerShell, which reads the tilt sensor, has stopped."),
  insecure: () => i18n.t("A browser gives tilt only to a secure page. Open Tiltcade at an https address."),
  "needs-tap": () => i18n.t("Tap the screen, and allow motion to play by tilt."),
  refused: () =>
    i18n.t(
      "Motion was not allowed. Close the browser or app fully and open it again to be asked anew, or allow motion sensors in the site's settings.",
    ),
};

/** Where the readings come from, or why there are none. */
export function describeSensor(state: SensorState): string {
  if (state.kind === "searching") return i18n.t("Looking for a sensor…");
  if (state.kind === "none") return i18n.t("This device has no tilt sensor.");
  if (state.kind === "trouble") return troubles[state.cause]();
  if (state.source.kind === "orientation") return i18n.t("Source: Orientation sensor");
  return i18n.t("Source: Accelerometer ({name})", {
    name: state.source.kind === "linux" ? state.source.name : "Windows",
  });
}

export function describeQuality(quality: SensorQuality | undefined): string {
  if (!quality) return i18n.t("Move the device about to measure its sensor.");
  return i18n.t("Readings a second: {rate, number}. Smallest step: {step, number}°.", {
    rate: quality.hertz,
    step: quality.stepDegrees,
  });
}

export function coarseWarning(): string {
  return i18n.t("This tilt sensor is too coarse for Roll. Put a finger down and drag it instead.");
}

export function sensorWarning(state: SensorState): string | undefined {
  return state.kind === "ready" && state.hasMalformedMatrix
    ? i18n.t("The sensor's mount matrix is malformed. Calibrate if tilt goes the wrong way.")
    : undefined;
}
