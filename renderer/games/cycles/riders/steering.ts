import type { Direction } from "../../../engine/direction";
import { at } from "../../../engine/lists";
import type { Random } from "../../../engine/random";
import type { Rider } from "../rules/round";
import type { Field } from "./field";
import { lookAhead } from "./lookahead";

export interface View {
  field: Field;
  me: Rider;
  /** The nearest rival. */
  rival: Rider;
  random: Random;
  isTimeUp: () => boolean;
}

/** Values each way that a rider could take, in cells of territory or the like. */
export type Steering = (view: View, ways: Direction[]) => number[];

/** Sees only straight ahead, as a beginner does, and so turns late and rides into dead ends. */
export const byEye: Steering = ({ field, me, random }, ways) => {
  const isRestless = random.chance(0.12);
  return ways.map(
    (way) => field.run(me.cell, way, 3) * 4 + (way === me.heading && !isRestless ? 5 : random.below(4)),
  );
};

/** Keeps out of small rooms, but pays no heed to the rival. */
export const byRoom: Steering = ({ field, me, random }, ways) => {
  const isRestless = random.chance(0.06);
  return ways.map((way) => {
    const target = field.step(me.cell, way);
    return (
      Math.min(field.room(target), 400) +
      field.run(me.cell, way, 3) * 2 +
      (way === me.heading && !isRestless ? 3 : random.below(3))
    );
  });
};

export function byTerritory(maxDepth: number): Steering {
  return ({ field, me, rival, isTimeUp }, ways) =>
    // Hugging walls breaks ties, which wastes least once the riders are apart.
    lookAhead(field, me.cell, rival.cell, ways, maxDepth, isTimeUp).map(
      (value, index) => value - field.exits(field.step(me.cell, at(ways, index))) * 0.6,
    );
}
