import { numberIn, type Vector } from "./sensor";

export type Matrix = readonly [Vector, Vector, Vector];

export const identity: Matrix = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export function transformed([x, y, z]: Matrix, vector: Vector): Vector {
  return [dot(x, vector), dot(y, vector), dot(z, vector)];
}

/** Reads "a, b, c; d, e, f; g, h, i". The z row is not checked: only x and y steer, and real devices often get z wrong. */
export function parseMountMatrix(text: string): { matrix: Matrix } | { problem: string } {
  const rows = text.split(";").map((row) => row.split(",").map(numberIn));
  if (rows.length !== 3 || !rows.every((row) => row.length === 3 && row.every(Number.isFinite))) {
    return { problem: "it is not three rows of three numbers" };
  }
  const matrix = rows as unknown as Matrix;
  const [x, y] = matrix;
  const error = Math.max(Math.abs(dot(x, x) - 1), Math.abs(dot(y, y) - 1), Math.abs(dot(x, y)));
  return error < 0.1 ? { matrix } : { problem: "its first two rows are not unit vectors at right angles" };
}
