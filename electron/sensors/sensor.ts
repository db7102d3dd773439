export type Vector = readonly [x: number, y: number, z: number];

export type SensorSource = { kind: "orientation" | "windows" } | { kind: "linux"; name: string };

export type SensorTrouble =
  | "busy"
  | "slow"
  | "empty"
  | "denied"
  | "failing"
  | "gone"
  | "keyboard-only"
  | "shell-blocked"
  | "shell-stopped"
  | "insecure"
  | "needs-tap"
  | "refused";

export type SensorEvent =
  /** `downhill` is a unit vector in device axes. */
  | { kind: "reading"; downhill: Vector; source: SensorSource; hasMalformedMatrix?: boolean }
  /** There is a sensor, but it cannot steer just now. */
  | { kind: "trouble"; cause: SensorTrouble }
  | { kind: "none" }
  | { kind: "waking" };

/** Reads one system's sensor until the signal aborts. `note` takes facts for the sensor report. */
export type Sensor = (
  report: (event: SensorEvent) => void,
  note: (fact: string) => void,
  signal: AbortSignal,
) => void;

export const noSensor: SensorEvent = { kind: "none" };

/** Scales a vector to length 1. Undefined if it has no direction, as when a faulty sensor hub sends zeros. */
export function unit([x, y, z]: Vector): Vector | undefined {
  const length = Math.hypot(x, y, z);
  return length > 0 && Number.isFinite(length) ? [x / length, y / length, z / length] : undefined;
}

/** NaN unless the text is a number. Number() alone reads an empty file as 0. */
export function numberIn(text: string): number {
  return text.trim() === "" ? NaN : Number(text);
}
