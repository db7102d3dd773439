import { release } from "node:os";
import { join } from "node:path";
import { app } from "electron";
import { linuxSensor } from "./linux";
import { rememberAbsence } from "./remember-absence";
import type { Sensor, SensorEvent } from "./sensor";
import { windowsSensor } from "./windows";

/** Chromium's own reading is wrong on Linux, so there the bridge goes first. On Windows it is the fallback. */
export type BridgeRole = "first" | "fallback" | "none";

const noteLimit = 20;

function sensorOfThisSystem(): { role: BridgeRole; sensor?: Sensor } {
  if (process.platform === "win32") {
    const finding = join(app.getPath("userData"), "tilt-sensor.txt");
    return { role: "fallback", sensor: rememberAbsence(windowsSensor(), finding) };
  }
  if (process.platform !== "linux") return { role: "none" };
  return { role: "first", sensor: linuxSensor(process.env.TILTCADE_IIO_ROOT ?? "/sys/bus/iio/devices") };
}

/** Runs this system's sensor for as long as the page wants it. */
export class SensorBridge {
  private readonly system = sensorOfThisSystem();
  private readonly notes = new Set<string>();
  private running: AbortController | undefined;

  constructor(private readonly onEvent: (event: SensorEvent) => void) {}

  get role(): BridgeRole {
    return this.system.role;
  }

  watch(on: boolean): void {
    this.running?.abort();
    this.running = on ? new AbortController() : undefined;
    const note = (fact: string): void => {
      if (this.notes.size < noteLimit) this.notes.add(fact);
    };
    if (this.running) this.system.sensor?.(this.onEvent, note, this.running.signal);
  }

  /** Sleep can renumber or reset the sensor, and the device wakes in another pose, whichever source steers. */
  wake(): void {
    this.onEvent({ kind: "waking" });
    if (this.running) this.watch(true);
  }

  report(): string {
    return [
      `${process.platform} ${release()} ${process.arch}, Electron ${process.versions.electron}`,
      ...this.notes,
    ].join("\n");
  }
}
