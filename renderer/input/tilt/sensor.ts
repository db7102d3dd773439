import { signal } from "@preact/signals";
import { type Downhill, downhillFromOrientation } from "./downhill";

export type SensorState =
  | { kind: "searching" }
  | { kind: "ready"; source: string }
  | { kind: "none"; reason: string };

const searchMs = 2000;

export const sensorState = signal<SensorState>({ kind: "searching" });

/** Reads the tilt sensor until the returned function is called. */
export function watchSensor(onReading: (downhill: Downhill) => void): () => void {
  sensorState.value = { kind: "searching" };
  const giveUp = setTimeout(
    () => (sensorState.value = { kind: "none", reason: "This device has no tilt sensor." }),
    searchMs,
  );
  const onOrientation = ({ beta, gamma }: DeviceOrientationEvent): void => {
    // Both are null without a sensor, and gamma alone goes null in a jolt.
    if (beta === null || gamma === null || !Number.isFinite(beta + gamma)) return;
    clearTimeout(giveUp);
    if (sensorState.value.kind !== "ready")
      sensorState.value = { kind: "ready", source: "Orientation sensor" };
    onReading(downhillFromOrientation(beta, gamma));
  };
  addEventListener("deviceorientation", onOrientation);
  return () => {
    clearTimeout(giveUp);
    removeEventListener("deviceorientation", onOrientation);
  };
}
