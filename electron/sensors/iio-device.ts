import { execFile } from "node:child_process";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { identity, type Matrix, parseMountMatrix } from "./mount-matrix";
import { numberIn } from "./sensor";

export interface IioDevice {
  folder: string;
  name: string;
  /** Which half of a convertible the sensor is in, if it says. */
  half?: "screen" | "keyboard";
  scales: number[];
  offset: number;
  matrix: Matrix;
  /** What is wrong with the first mount matrix, for the sensor report. */
  matrixProblem?: string;
}

export const axes = ["x", "y", "z"];
const halvesByHint: Record<string, IioDevice["half"]> = {
  base: "keyboard",
  "accel-base": "keyboard",
  display: "screen",
  "accel-display": "screen",
  lid: "screen",
};

async function udevProperties(folder: string): Promise<Record<string, string | undefined>> {
  const query = promisify(execFile)("udevadm", ["info", "-q", "property", "-p", folder], { timeout: 1000 });
  const { stdout } = await query.catch(() => ({ stdout: "" }));
  return Object.fromEntries(stdout.split("\n").map((line) => line.split("=", 2)));
}

function halfOf(...hints: (string | undefined)[]): IioDevice["half"] {
  return hints.map((hint = "") => halvesByHint[hint]).find(Boolean);
}

export async function describeDevice(folder: string): Promise<IioDevice> {
  const attribute = (name: string): Promise<string | undefined> =>
    readFile(join(folder, name), "utf8").then(
      (text) => text.trim(),
      () => undefined,
    );
  const attributes = (...names: string[]): Promise<(string | undefined)[]> =>
    Promise.all(names.map(attribute));
  const scaleOf = async (axis: string): Promise<number> =>
    (await attributes(`in_accel_${axis}_scale`, "in_accel_scale", "scale"))
      .map((text) => numberIn(text ?? ""))
      .find(Boolean) ?? 1;

  const udev = await udevProperties(folder);
  const [name, label, location, offset] = await attributes("name", "label", "location", "in_accel_offset");
  const matrices = [
    udev.ACCEL_MOUNT_MATRIX,
    ...(await attributes("mount_matrix", "in_accel_mount_matrix", "in_mount_matrix")),
  ]
    .filter((text) => text !== undefined)
    .map(parseMountMatrix);
  const [first] = matrices;
  return {
    folder,
    name: name || "unnamed",
    half: halfOf(udev.ACCEL_LOCATION, label, location),
    scales: await Promise.all(axes.map(scaleOf)),
    offset: numberIn(offset ?? "") || 0,
    matrix: matrices.find((parsed) => "matrix" in parsed)?.matrix ?? identity,
    matrixProblem: first && "problem" in first ? first.problem : undefined,
  };
}

export async function accelerometerFolders(root: string): Promise<string[]> {
  const list = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);
  const names = (await list(root)).filter((name) => name.startsWith("iio:device"));
  const folders: string[] = [];
  for (const name of names.sort((a, b) => a.length - b.length || (a < b ? -1 : 1))) {
    const files = await list(join(root, name));
    if (axes.every((axis) => files.includes(`in_accel_${axis}_raw`))) folders.push(join(root, name));
  }
  return folders;
}
