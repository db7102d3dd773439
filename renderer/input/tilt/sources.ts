import { host, noSensor, type Reply, type SensorEvent } from "../../host/host";
import { downhillFromOrientation } from "./downhill";

const searchMs = 2000;

/** Known before the first event is published. */
export let isAngleReversed = false;

/** Listens to the page's own sensor and to the main process's bridge, and lets one of them steer. Returns the function that stops both. */
export function openSources(publish: (event: SensorEvent) => void): () => void {
  const listening = new AbortController();
  let role: Reply<"sensorRole"> | undefined;
  let bridge: SensorEvent | undefined;
  let orientation: SensorEvent | undefined;
  let hasWaited = false;
  let isBridgeOn = false;

  const switchBridge = (on: boolean): void => {
    if (on !== isBridgeOn) void host.request("watchSensor", { on });
    isBridgeOn = on;
  };
  const choose = (): void => {
    if (!role) return;
    const fallsBack = role === "fallback" && hasWaited && !orientation;
    switchBridge(role === "first" || fallsBack);
    const bridgeWins = role === "first" ? bridge?.kind !== "none" : fallsBack;
    const event = bridgeWins ? bridge : (orientation ?? (hasWaited ? noSensor : undefined));
    if (event) publish(event);
  };

  const onOrientation = ({ beta, gamma }: DeviceOrientationEvent): void => {
    // Both are null without a sensor, and gamma alone goes null in a jolt.
    if (orientation && beta === null && gamma === null) {
      orientation = { kind: "trouble", cause: "gone" };
      choose();
    }
    if (beta === null || gamma === null || !Number.isFinite(beta + gamma)) return;
    orientation = {
      kind: "reading",
      downhill: downhillFromOrientation(beta, gamma),
      source: { kind: "orientation" },
    };
    choose();
  };
  addEventListener("deviceorientation", onOrientation, { signal: listening.signal });
  const stopHearingBridge = host.on("sensor", (event) => {
    bridge = event;
    choose();
  });
  const timer = setTimeout(() => {
    hasWaited = true;
    choose();
  }, searchMs);
  void Promise.all([host.request("sensorRole", undefined), host.request("isAngleReversed", undefined)]).then(
    ([answer, isReversed]) => {
      if (listening.signal.aborted) return;
      isAngleReversed = isReversed;
      role = answer;
      choose();
    },
  );

  return () => {
    listening.abort();
    clearTimeout(timer);
    stopHearingBridge();
    switchBridge(false);
  };
}
