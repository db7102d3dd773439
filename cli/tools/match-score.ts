import { sum } from "../../renderer/engine/rules/lists";

/** `points` has 1, 0.5 or 0 for each game. The error is one standard error of their mean. */
export function describeScore(points: number[]): string {
  const mean = sum(points) / points.length;
  const error = Math.sqrt(
    sum(points.map((each) => (each - mean) ** 2)) / Math.max(1, points.length - 1) / points.length,
  );
  const [won, drawn, lost] = [1, 0.5, 0].map((kind) => points.filter((each) => each === kind).length);
  return `${(mean * 100).toFixed(1)} % ± ${(error * 100).toFixed(1)} (${won} won, ${drawn} drawn, ${lost} lost)`;
}
