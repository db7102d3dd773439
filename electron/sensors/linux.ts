import { setTimeout as delay } from "node:timers/promises";
import type { IioDevice } from "./iio-device";
import { IioReader } from "./iio-reader";
import { IioSearch } from "./iio-search";
import { noSensor, type Sensor, type SensorEvent, type SensorTrouble, type Vector } from "./sensor";

const periodMs = 1000 / 30;
const readingTimeoutMs = 1000;
const searchAgainMs = 1000;
/** Reading a faulty sensor delays the working one, so its next try waits this many times as long as its last took. */
const backOffFactor = 50;

const trouble = (cause: SensorTrouble): SensorEvent => ({ kind: "trouble", cause });

/** Steers from the best sensor that works, and looks every second for a better one. */
export function linuxSensor(root: string): Sensor {
  // Shared between runs, so that reopening the maze never stacks reads on a sensor that hangs.
  let lastRun: Promise<void> = Promise.resolve();

  return (report, note, signal) => {
    const search = new IioSearch(root);
    const retryAtMs = new Map<string, number>();
    const readers = new Map<string, IioReader>();
    let steering: string | undefined;
    let problem = trouble("slow");
    // One bad sample is dropped in silence; a second's worth is reported.
    const watchdog = setInterval(() => report(problem), readingTimeoutMs);
    signal.addEventListener("abort", () => clearInterval(watchdog));

    const steerFrom = ({ folder, name, matrixProblem }: IioDevice, downhill: Vector): void => {
      // Two sensors never quite agree, and the difference must not count as a tip.
      if (steering && steering !== folder) report({ kind: "waking" });
      steering = folder;
      problem = trouble("slow");
      watchdog.refresh();
      const hasMalformedMatrix = matrixProblem !== undefined;
      report({ kind: "reading", downhill, source: { kind: "linux", name }, hasMalformedMatrix });
    };

    /** Reads a device until the next search, and says whether it worked. A device on trial is dropped if its first sample fails. */
    const follow = async (device: IioDevice, isOnTrial: boolean): Promise<boolean> => {
      const reader = readers.get(device.folder) ?? new IioReader();
      readers.set(device.folder, reader);
      let hasWorked = false;
      const endMs = performance.now() + searchAgainMs;
      while (!signal.aborted && performance.now() < endMs) {
        const startMs = performance.now();
        const sample = await reader.read(device);
        const tookMs = performance.now() - startMs;
        if (signal.aborted) break;
        if (typeof sample === "object") {
          steerFrom(device, sample);
          hasWorked = true;
        } else {
          problem = trouble(sample);
          retryAtMs.set(device.folder, performance.now() + backOffFactor * tookMs);
          if (sample === "gone") search.forget();
          if (sample === "gone" || (isOnTrial && !hasWorked)) break;
        }
        await delay(Math.max(0, periodMs - tookMs));
      }
      return hasWorked;
    };

    const followBest = async (devices: IioDevice[]): Promise<boolean> => {
      const usual = devices.find(({ folder }) => folder === steering) ?? devices[0];
      for (const device of devices) {
        const isOnTrial = device !== usual;
        if (isOnTrial && performance.now() < (retryAtMs.get(device.folder) ?? 0)) continue;
        if (await follow(device, isOnTrial)) return true;
      }
      return false;
    };

    const run = async (): Promise<void> => {
      while (!signal.aborted) {
        const startMs = performance.now();
        const devices = await search.find();
        if (signal.aborted) return;
        for (const device of devices) note(JSON.stringify(device));
        const usable = devices.filter(({ half }) => half !== "keyboard");
        if (usable.length === 0) {
          problem = steering ? trouble("gone") : devices.length > 0 ? trouble("keyboard-only") : noSensor;
          watchdog.refresh();
          report(problem);
        }
        if (await followBest(usable)) continue;
        const restMs = Math.max(0, startMs + searchAgainMs - performance.now());
        await delay(restMs, undefined, { signal }).catch(() => {});
      }
    };
    lastRun = lastRun.then(run);
  };
}
