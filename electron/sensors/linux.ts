import { setTimeout as delay } from "node:timers/promises";
import { findAccelerometers, type IioDevice, readDownhill } from "./iio-device";
import { noSensor, type Sensor, type SensorTrouble } from "./sensor";

const periodMs = 1000 / 30;
/** A sample that took longer than this no longer says where the device is. */
const staleMs = 400;
const patienceMs = 1000;
const searchAgainMs = 1000;

const troublesByCode: Record<string, SensorTrouble> = {
  EBUSY: "busy",
  EACCES: "denied",
  ENOENT: "gone",
  ENODEV: "gone",
};

export function linuxSensor(root: string): Sensor {
  // Shared between runs, so that reopening the maze never stacks reads on a sensor that hangs.
  let lastRun: Promise<void> = Promise.resolve();

  return (report, note, signal) => {
    let trouble: SensorTrouble = "slow";
    // One bad sample is dropped in silence; a second's worth is reported.
    const watchdog = setInterval(() => report({ kind: "trouble", cause: trouble }), patienceMs);
    signal.addEventListener("abort", () => clearInterval(watchdog));

    const follow = async (device: IioDevice): Promise<void> => {
      trouble = "slow";
      while (!signal.aborted && trouble !== "gone") {
        const startMs = performance.now();
        const sample = await readDownhill(device).catch(
          ({ code = "" }: NodeJS.ErrnoException) => troublesByCode[code] ?? "failing",
        );
        const tookMs = performance.now() - startMs;
        if (signal.aborted) return;
        trouble = typeof sample === "string" ? sample : sample ? "slow" : "empty";
        if (typeof sample === "object" && tookMs < staleMs) {
          watchdog.refresh();
          report({
            kind: "reading",
            downhill: sample,
            source: { kind: "linux", name: device.name },
            hasMalformedMatrix: device.matrixProblem !== undefined,
          });
        }
        await delay(Math.max(0, periodMs - tookMs));
      }
    };

    const run = async (): Promise<void> => {
      while (!signal.aborted) {
        const devices = await findAccelerometers(root);
        if (signal.aborted) return;
        for (const device of devices) note(JSON.stringify(device));
        const device = devices.find(({ isInKeyboard }) => !isInKeyboard);
        if (device) {
          await follow(device);
        } else if (trouble !== "gone") {
          clearInterval(watchdog);
          return report(devices.length > 0 ? { kind: "trouble", cause: "keyboard-only" } : noSensor);
        }
        await delay(searchAgainMs, undefined, { signal }).catch(() => {});
      }
    };
    lastRun = lastRun.then(run);
  };
}
