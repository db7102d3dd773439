import { clamp } from "../../../engine/drawing/motion";
import type { Vector } from "../rules/ground";

/** It rests on the flag first. */
const restMs = 700;
const flight = { cellsPerSecond: 30, shortestMs: 1200, longestMs: 3200 };

/** A flight from the end of a route back to its start. */
export class FlyOver {
  private readonly distances: number[] = [];
  private elapsedMs = 0;

  constructor(private readonly route: readonly Vector[]) {
    route.forEach(({ x, y }, index) => {
      const before = route[index - 1] ?? { x, y };
      this.distances.push((this.distances.at(-1) ?? 0) + Math.hypot(x - before.x, y - before.y));
    });
  }

  /** Where it now is, or undefined once it has arrived. */
  advance(deltaMs: number): Vector | undefined {
    this.elapsedMs += deltaMs;
    const length = this.distances.at(-1) ?? 0;
    const durationMs = clamp((1000 * length) / flight.cellsPerSecond, flight.shortestMs, flight.longestMs);
    const share = clamp((this.elapsedMs - restMs) / durationMs);
    const distance = length * (1 - share * share * (3 - 2 * share));
    const index = this.distances.findIndex((each) => each >= distance);
    const [to, from = to] = [this.route[index], this.route[index - 1]];
    if (share === 1 || !to || !from) return undefined;
    const back = ((this.distances[index] ?? 0) - distance) / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
    return { x: to.x + (from.x - to.x) * back, y: to.y + (from.y - to.y) * back };
  }
}
