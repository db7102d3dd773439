import { signal } from "@preact/signals";
import { host, noSensor, type SensorEvent, type SensorSource } from "../../host/host";
import { type Downhill, downhillFromOrientation } from "./downhill";

export type SensorState =
  | { kind: "searching" }
  | { kind: "ready"; source: SensorSource; hasMalformedMatrix?: boolean }
  | Extract<SensorEvent, { kind: "trouble" | "none" }>;

/** Undefined when the readings break off, after which the next one is a new pose and not a move. */
type Listener = (downhill: Downhill | undefined) => void;

const searchMs = 2000;
/** Going from one level to the next does not restart the sensor. */
const lingerMs = 200;

export const sensorState = signal<SensorState>({ kind: "searching" });
export let lastReading: Downhill | undefined;
export let isAngleReversed = false;

const listeners = new Set<Listener>();
let close: (() => void) | undefined;
let closeTimer: ReturnType<typeof setTimeout> | undefined;

/** Reads the tilt sensor until the returned function is called. */
export function watchSensor(listener: Listener): () => void {
  clearTimeout(closeTimer);
  listeners.add(listener);
  close ??= openSources();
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
  for (const listener of listeners) listener(lastReading);
}

/** Listens to the page's own sensor and to the main process's bridge, and lets one of them steer. */
function openSources(): () => void {
  const listening = new AbortController();
  let role: string | undefined;
  let bridge: SensorEvent | undefined;
  let orientation: SensorEvent | undefined;
  let hasWaited = false;

  const choose = (): void => {
    const bridgeWins = role === "first" ? bridge?.kind !== "none" : role === "fallback" && !orientation;
    const event = bridgeWins ? bridge : (orientation ?? (hasWaited ? noSensor : undefined));
    if (role && event) publish(event);
  };
  const watchBridge = (on: boolean): void => void host.request("watchSensor", { on });

  const onOrientation = ({ beta, gamma }: DeviceOrientationEvent): void => {
    // Both are null without a sensor, and gamma alone goes null in a jolt.
    if (orientation && beta === null && gamma === null) {
      orientation = { kind: "trouble", cause: "gone" };
      choose();
    }
    if (beta === null || gamma === null || !Number.isFinite(beta + gamma)) return;
    if (role === "fallback" && hasWaited && !orientation) watchBridge(false);
    orientation = {
      kind: "reading",
      downhill: downhillFromOrientation(beta, gamma),
      source: { kind: "orientation" },
    };
    choose();
  };
  addEventListener("deviceorientation", onOrientation, { signal: listening.signal });
  const stopBridge = host.on("sensor", (event) => {
    bridge = event;
    choose();
  });
  const timer = setTimeout(() => {
    hasWaited = true;
    if (role === "fallback" && !orientation) watchBridge(true);
    choose();
  }, searchMs);
  void Promise.all([host.request("sensorRole", undefined), host.request("isAngleReversed", undefined)]).then(
    ([answer, isReversed]) => {
      if (listening.signal.aborted) return;
      isAngleReversed = isReversed;
      role = answer;
      if (role === "first") watchBridge(true);
      choose();
    },
  );

  return () => {
    listening.abort();
    clearTimeout(timer);
    stopBridge();
    watchBridge(false);
  };
}
