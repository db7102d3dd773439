import { setTimeout as delay } from "node:timers/promises";
import { findAccelerometers, type IioDevice, readDownhill } from "./iio-device";
import { noSensor, type Sensor } from "./sensor";

const periodMs = 1000 / 30;
/** A sample that took longer than this no longer says where the device is. */
const staleMs = 400;
const patienceMs = 1000;
const searchAgainMs = 1000;

const troubles = {
  busy: "Sensor busy: another program is holding it.",
  slow: "The tilt sensor is too slow to steer with.",
  empty: "The tilt sensor gives only zeros or empty readings.",
  denied: "The system does not allow reading the tilt sensor.",
  failing: "The tilt sensor cannot be read.",
  gone: "The tilt sensor has gone away.",
  keyboardOnly: "The only tilt sensor is in the keyboard half, so it cannot steer.",
};
const troublesByCode: Record<string, string> = {
  EBUSY: troubles.busy,
  EACCES: troubles.denied,
  ENOENT: troubles.gone,
  ENODEV: troubles.gone,
};

export function linuxSensor(root: string): Sensor {
  // Shared between runs, so that reopening the maze never stacks reads on a sensor that hangs.
  let lastRun: Promise<void> = Promise.resolve();

  return (report, note, signal) => {
    let trouble = troubles.slow;
    // One bad sample is dropped in silence; a second's worth is reported.
    const watchdog = setInterval(() => report({ kind: "trouble", reason: trouble }), patienceMs);
    signal.addEventListener("abort", () => clearInterval(watchdog));

    const follow = async (device: IioDevice): Promise<void> => {
      trouble = troubles.slow;
      while (!signal.aborted && trouble !== troubles.gone) {
        const startMs = performance.now();
        const sample = await readDownhill(device).catch(
          ({ code = "" }: NodeJS.ErrnoException) => troublesByCode[code] ?? troubles.failing,
        );
        const tookMs = performance.now() - startMs;
        if (signal.aborted) return;
        trouble = typeof sample === "string" ? sample : sample ? troubles.slow : troubles.empty;
        if (typeof sample === "object" && tookMs < staleMs) {
          watchdog.refresh();
          report({
            kind: "reading",
            downhill: sample,
            source: `Accelerometer (${device.name})`,
            warning: device.warning,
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
        } else if (trouble !== troubles.gone) {
          clearInterval(watchdog);
          return report(devices.length > 0 ? { kind: "trouble", reason: troubles.keyboardOnly } : noSensor);
        }
        await delay(searchAgainMs, undefined, { signal }).catch(() => {});
      }
    };
    lastRun = lastRun.then(run);
  };
}
