import { host, noSensor, type Reply, type SensorEvent } from "../../host/host";
import { downhillFromOrientation } from "./downhill";
import { askForTilt, permission } from "./permission";

const searchMs = 2000;
/** A page whose timer has missed this long was asleep. A browser is never told so, and the desktop app is told late. */
const sleep = { checkEveryMs: 1000, leastMs: 5000 };

/** Known before the first event is published. */
export let isAngleReversed = false;

/** Why a browser withholds its readings, if it does. */
function refusal(): SensorEvent | undefined {
  if (globalThis.isSecureContext === false) return { kind: "trouble", cause: "insecure" };
  const cause = permission.peek();
  return cause === "refused" || cause === "needs-tap" ? { kind: "trouble", cause } : undefined;
}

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
    const event = bridgeWins ? bridge : (orientation ?? refusal() ?? (hasWaited ? noSensor : undefined));
    if (event) publish(event);
  };

  const wake = (): void => {
    if (orientation) orientation = { kind: "waking" };
    if (bridge?.kind === "reading") bridge = { kind: "waking" };
    choose();
  };
  let awakeAt = Date.now();
  const checkForSleep = (): void => {
    if (Date.now() - awakeAt > sleep.leastMs) wake();
    awakeAt = Date.now();
  };
  const sleepTimer = setInterval(checkForSleep, sleep.checkEveryMs);

  const onOrientation = ({ beta, gamma }: DeviceOrientationEvent): void => {
    checkForSleep();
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
    checkForSleep();
    bridge = event;
    if (event.kind === "waking") wake();
    else choose();
  });
  // A game that was reloaded, or the settings, had no Play to ask in.
  askForTilt();
  addEventListener("click", askForTilt, { capture: true, signal: listening.signal });
  addEventListener("touchend", askForTilt, { capture: true, signal: listening.signal });
  // The search begins again with each answer, and does not run out while the player reads the question.
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stopFollowingPermission = permission.subscribe((answer) => {
    clearTimeout(timer);
    hasWaited = false;
    choose();
    if (answer === "asking") return;
    timer = setTimeout(() => {
      hasWaited = true;
      choose();
    }, searchMs);
  });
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
    stopFollowingPermission();
    clearTimeout(timer);
    clearInterval(sleepTimer);
    stopHearingBridge();
    switchBridge(false);
  };
}
