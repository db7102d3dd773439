import { type Art, art, type Shape } from "../../../../engine/drawing/easel";
import { circle, fill, type Point, shades } from "../../../../engine/drawing/paint";
import type { Vector } from "../../rules/ground";
import type { Body, Run } from "../../rules/run";
import type { Look } from "../looks/look";

/** A run as it is drawn, between its last two steps. */
export interface Moment {
  run: Run;
  bodies: readonly Body[];
  /** The run's clock, with a fraction. */
  steps: number;
}

export const momentOf = (run: Run): Moment => ({ run, bodies: run.physics.bodiesOf(run), steps: run.steps });

/** From the bottom up. The walls' tops lie between the last two. */
export const layers = { pit: 0, floor: 1, bodies: 2, air: 3 };

export interface Pose {
  layer?: keyof typeof layers;
  /** Above the floor, where a wall's top is at 1. */
  height?: number;
  /** In radians, on the board. Without it, a picture is upright however the board is turned. */
  turn?: number;
  scale?: number;
  scaleY?: number;
  /** In place of a turn and a scale. */
  shape?: Shape;
  alpha?: number;
  /** In cells, as seen. */
  nudge?: Point;
}

/** All that a moving thing needs to draw itself once. */
export interface Frame extends Moment {
  look: Look;
  /** For what moves only to look alive. It stands still with reduced motion. */
  timeMs: number;
  /** Since the last event on a cell, or Infinity. */
  msSince: (cell: number) => number;
  draw: (art: Art, place: Vector, pose?: Pose) => void;
  /** Draws on the floor, where the light would throw something of the pose's height. */
  shadow: (art: Art, place: Vector, pose?: Pose) => void;
}

/** One cell wide. */
export const roundShadow = art(100, (pen) =>
  fill(
    pen,
    circle(0, 0, 50),
    shades(pen.createRadialGradient(0, 0, 22, 0, 0, 50), ["#1d141066", "#1d141000"]),
  ),
);

/** One picture for each value, painted when it is first wanted. */
export function artFor<Key>(make: (key: Key) => Art): (key: Key) => Art {
  const made = new Map<Key, Art>();
  return (key) => {
    const known = made.get(key) ?? make(key);
    made.set(key, known);
    return known;
  };
}

/** From 1 down to 0 over some time, with a swing each way. */
export const wobble = (elapsedMs: number, durationMs: number): number =>
  elapsedMs < durationMs ? (1 - elapsedMs / durationMs) ** 2 * Math.cos(elapsedMs / 32) : 0;
