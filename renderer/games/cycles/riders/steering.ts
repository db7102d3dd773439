import type { Direction } from "../../../engine/rules/direction";
import { at } from "../../../engine/rules/lists";
import type { Random } from "../../../engine/rules/random";
import type { Rider } from "../rules/round";
import { worth } from "./expert/evaluation";
import { navigate } from "./expert/navigator";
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

/** Chooses among some free ways. `bonuses` adds to the value of each, in cells of territory or the like. */
export type Steering = (view: View, ways: Direction[], bonuses: number[]) => Direction;

/** Takes the way of the highest value. Chance breaks ties, mostly for straight on. */
function valuing(valuesOf: (view: View, ways: Direction[]) => number[]): Steering {
  return (view, ways, bonuses) => {
    const values = valuesOf(view, ways).map(
      (value, index) =>
        value + at(bonuses, index) + view.random.fraction() * (ways[index] === view.me.heading ? 1 : 0.1),
    );
    return at(ways, values.indexOf(Math.max(...values)));
  };
}

/** Sees only straight ahead, as a beginner does, and so turns late and rides into dead ends. */
export const byEye = valuing(({ field, me, random }, ways) => {
  const isRestless = random.chance(0.12);
  return ways.map(
    (way) => field.run(me.cell, way, 3) * 4 + (way === me.heading && !isRestless ? 5 : random.below(4)),
  );
});

/** Keeps out of small rooms, but pays no heed to the rival. */
export const byRoom = valuing(({ field, me, random }, ways) => {
  const isRestless = random.chance(0.06);
  return ways.map((way) => {
    const room = Math.min(field.room(field.step(me.cell, way)), 400);
    return room + field.run(me.cell, way, 3) * 2 + (way === me.heading && !isRestless ? 3 : random.below(3));
  });
});

export function byTerritory(maxDepth: number): Steering {
  return valuing(({ field, me, rival, isTimeUp }, ways) =>
    // Hugging walls breaks ties, which wastes least once the riders are apart.
    lookAhead(field, me.cell, rival.cell, ways, maxDepth, isTimeUp).map(
      (value, index) => value - field.exits(field.step(me.cell, at(ways, index))) * 0.6,
    ),
  );
}

/** The search keeps the first of equal ways, so now and then shuffling them varies its play at no cost. */
export const bySearch: Steering = (
  { field: { width, height, walls }, me, rival, random, isTimeUp },
  ways,
  bonuses,
) => {
  const order = random.chance(0.15) ? random.shuffled([...ways.keys()]) : [...ways.keys()];
  return navigate(
    { width, height, walls, me: me.cell, rival: rival.cell },
    order.map((index) => at(ways, index)),
    order.map((index) => at(bonuses, index) * worth.openCell),
    isTimeUp,
  );
};
