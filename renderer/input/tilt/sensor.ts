import { signal } from "@preact/signals";
import { isDesktop, type SensorEvent, type SensorSource } from "../../host/host";
import type { Downhill } from "./downhill";
import { SensorMeter, type SensorQuality } from "./sensor-meter";
import { openSources } from "./sources";

export type SensorState =
  | { kind: "searching" }
  | { kind: "ready"; source: SensorSource; hasMalformedMatrix?: boolean }
  | Extract<SensorEvent, { kind: "trouble" | "none" }>;

/** Undefined when the readings break off, after which the next one is a new pose and not a move. */
type Listener = (downhill: Downhill | undefined) => void;

/** The sensor stays on this long after its last user, so that going to the next level does not restart it. */
const lingerMs = 200;

export const sensorState = signal<SensorState>({ kind: "searching" });
/** Of the source that steered last. Undefined until the device has moved enough. */
export const sensorQuality = signal<SensorQuality | undefined>(undefined);
export let lastReading: Downhill | undefined;

const listeners = new Set<Listener>();
const meters = new Map<string, SensorMeter>();
let close: (() => void) | undefined;
let closeTimer: ReturnType<typeof setTimeout> | undefined;

/** Chromium on Linux inverts or swaps the axes. The desktop app reads such a sensor itself. */
export function isSourceUnreliable(): boolean {
  return !isDesktop && /X11; Linux/.test(navigator.userAgent);
}

/** Reads the tilt sensor until the returned function is called. */
export function watchSensor(listener: Listener): () => void {
  clearTimeout(closeTimer);
  listeners.add(listener);
  close ??= openSources(publish);
  listener(lastReading);
  return () => {
    listeners.delete(listener);
    if (listeners.size > 0) return;
    closeTimer = setTimeout(() => {
      close?.();
      close = undefined;
      publish({ kind: "waking" });
    }, lingerMs);
  };
}

function publish(event: SensorEvent): void {
  const state: SensorState =
    event.kind === "reading"
      ? { kind: "ready", source: event.source, hasMalformedMatrix: event.hasMalformedMatrix }
      : event.kind === "waking"
        ? { kind: "searching" }
        : event;
  if (JSON.stringify(state) !== JSON.stringify(sensorState.peek())) {
    sensorState.value = state;
    for (const listener of listeners) listener(undefined);
  }
  lastReading = event.kind === "reading" ? event.downhill : undefined;
  if (event.kind === "reading") measure(event.source, event.downhill);
  for (const listener of listeners) listener(lastReading);
}

function measure(source: SensorSource, downhill: Downhill): void {
  const key = JSON.stringify(source);
  const meter = meters.get(key) ?? new SensorMeter();
  meters.set(key, meter);
  meter.read(downhill, performance.now());
  const { quality } = meter;
  if (JSON.stringify(quality) !== JSON.stringify(sensorQuality.peek())) sensorQuality.value = quality;
}
