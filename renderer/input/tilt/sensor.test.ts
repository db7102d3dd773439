import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { host, noSensor } from "../../host/host";
import { sensorState, watchSensor } from "./sensor";

const bridgeReading = { kind: "reading", downhill: [0, 0, -1], source: { kind: "windows" } };
const pass = (durationMs) => vi.advanceTimersByTimeAsync(durationMs);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.restoreAllMocks());

/** A page that watches the sensor, with a main process that names its bridge's role after `answerMs`. */
function watchWith(role, answerMs = 0) {
  const page = new EventTarget();
  const bridge = { isOn: false, send: undefined };
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.spyOn(host, "on").mockImplementation((_name, listener) => ((bridge.send = listener), () => {}));
  vi.spyOn(host, "request").mockImplementation(async (name, payload) => {
    if (name === "watchSensor") bridge.isOn = payload.on;
    return name === "sensorRole" && new Promise((resolve) => setTimeout(resolve, answerMs, role));
  });
  const stop = watchSensor(() => {});
  onTestFinished(() => (stop(), pass(1000)));
  return {
    bridge,
    stop,
    orient: () => page.dispatchEvent(Object.assign(new Event("deviceorientation"), { beta: 30, gamma: 0 })),
    /** Whether the bridge runs, and the source that steers or else the state. */
    seen: () => [bridge.isOn, sensorState.value.source?.kind ?? sensorState.value.kind],
  };
}

test("a bridge that goes first steers, unless it finds no sensor, and stops with the last watcher", async () => {
  const { bridge, orient, seen, stop } = watchWith("first");
  await pass(1);
  orient();
  expect(seen()).toEqual([true, "searching"]);
  bridge.send(bridgeReading);
  expect(seen()).toEqual([true, "windows"]);
  bridge.send(noSensor);
  expect(seen()).toEqual([true, "orientation"]);
  stop();
  await pass(1000);
  expect(seen()).toEqual([false, "searching"]);
});

test("a fallback bridge runs only while the page's own sensor has been silent for two seconds", async () => {
  const { bridge, orient, seen } = watchWith("fallback");
  await pass(1900);
  expect(seen()).toEqual([false, "searching"]);
  await pass(200);
  bridge.send(bridgeReading);
  expect(seen()).toEqual([true, "windows"]);
  orient();
  expect(seen()).toEqual([false, "orientation"]);
});

test("a fallback bridge starts even if its role is learnt after those two seconds", async () => {
  const { seen } = watchWith("fallback", 2500);
  await pass(3000);
  expect(seen()).toEqual([true, "searching"]);
});

test.each(["fallback", "first"])(
  "waking breaks off the page's own readings, with a bridge whose role is %s",
  async (role) => {
    const { bridge, orient, seen } = watchWith(role);
    await pass(1);
    bridge.send(noSensor);
    orient();
    await pass(3000);
    bridge.send({ kind: "waking" });
    bridge.send(noSensor);
    expect(seen()).toEqual([role === "first", "searching"]);
    orient();
    expect(seen()[1]).toBe("orientation");
  },
);

test("a reading after a sleep that nobody reported is a new pose, and one after a long rest is not", async () => {
  const { orient } = watchWith("none");
  await pass(1);
  orient();
  const heard = [];
  onTestFinished(watchSensor((downhill) => heard.push(downhill ? "reading" : "break")));
  await pass(60_000);
  orient();
  expect(heard).not.toContain("break");
  vi.setSystemTime(Date.now() + 60_000);
  orient();
  expect(heard.slice(-2)).toEqual(["break", "reading"]);
});
