import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Writes a simulated IIO accelerometer, or changes one. */
export function writeDevice(root, number, [x, y, z], attributes = {}) {
  const folder = join(root, `iio:device${number}`);
  mkdirSync(folder, { recursive: true });
  const files = { ...attributes, in_accel_x_raw: x, in_accel_y_raw: y, in_accel_z_raw: z };
  for (const [name, value] of Object.entries(files)) writeFileSync(join(folder, name), `${value}\n`);
  return folder;
}
