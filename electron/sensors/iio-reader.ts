import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { axes, type IioDevice } from "./iio-device";
import { transformed } from "./mount-matrix";
import { numberIn, type SensorTrouble, unit, type Vector } from "./sensor";

/** A read that takes this long has waited for the sensor's next sample. */
const blockedMs = 25;
/** A value older than this no longer says where the device is. */
const staleMs = 400;

const troublesByCode: Record<string, SensorTrouble> = {
  EBUSY: "busy",
  EACCES: "denied",
  ENOENT: "gone",
  ENODEV: "gone",
};

/**
 * Reads one accelerometer. Some drivers make each axis wait for a sample of its own, and let only one read wait at
 * a time. With those, every axis that arrives gives a reading, together with the latest of the other two.
 */
export class IioReader {
  private readonly latest = new Map<string, { raw: number; atMs: number }>();
  private turn = 0;

  async read(device: IioDevice): Promise<Vector | SensorTrouble> {
    const sample = await this.refresh(device).then(
      () => this.downhill(device),
      ({ code = "" }: NodeJS.ErrnoException) => troublesByCode[code] ?? "failing",
    );
    // What a failing sensor gave must not be mixed with what it gives on recovering.
    if (typeof sample === "string") this.latest.clear();
    return sample;
  }

  /** One axis after another, so that a hanging sensor holds only one of the threads that saving needs too. */
  private async refresh({ folder }: IioDevice): Promise<void> {
    for (const axis of [...axes.slice(this.turn), ...axes.slice(0, this.turn)]) {
      const startMs = performance.now();
      const raw = numberIn(await readFile(join(folder, `in_accel_${axis}_raw`), "utf8"));
      const atMs = performance.now();
      this.latest.set(axis, { raw, atMs });
      this.turn = (this.turn + 1) % axes.length;
      // A zero may be the first of a failing hub's three, so it waits for the next axis.
      if (atMs - startMs >= blockedMs && raw !== 0 && this.isFresh()) return;
    }
  }

  private isFresh(): boolean {
    return axes.every((axis) => performance.now() - (this.latest.get(axis)?.atMs ?? -Infinity) < staleMs);
  }

  private downhill({ scales, offset, matrix }: IioDevice): Vector | SensorTrouble {
    const raws = axes.map((axis) => this.latest.get(axis)?.raw ?? NaN);
    const direction = unit(
      raws.map((raw, axis) => (raw + offset) * (scales[axis] ?? 1)) as unknown as Vector,
    );
    if (!direction || raws.every((raw) => raw === 0)) return "empty";
    return this.isFresh() ? transformed(matrix, direction) : "slow";
  }
}
