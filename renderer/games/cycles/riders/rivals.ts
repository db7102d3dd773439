import type { Level, Rival } from "../rules/setup";
import lapses from "./lapses.json";
import { type Skill, skills } from "./skills";
import { byTerritory } from "./steering";

type Liking = NonNullable<Skill["liking"]>;

const walls =
  (worth: number): Liking =>
  ({ field, me }, way) =>
    worth * (3 - field.exits(field.step(me.cell, way)));
const turning =
  (worth: number): Liking =>
  ({ me }, way) =>
    way === me.heading ? 0 : worth;
const closing =
  (worth: number): Liking =>
  ({ field, me, rival }, way) =>
    worth * (field.distance(me.cell, rival.cell) - field.distance(field.step(me.cell, way), rival.cell));
/** Lines up with the rival's row or column. */
const liningUp: Liking = ({ field, me, rival }, way) => {
  const offset = (cell: number): number =>
    Math.min(field.across(cell, rival.cell), field.down(cell, rival.cell));
  return 8 * (offset(me.cell) - offset(field.step(me.cell, way)));
};

const unarmed = { combat: { aim: 0, wariness: 0 }, blastsWayOut: false };
const { easy, hard, expert } = skills;

const styles: Record<Rival, Skill> = {
  pip: { ...easy, ...unarmed, greed: 0, liking: turning(-3) },
  moth: { ...easy, greed: 10 },
  dash: { ...easy, boostsAt: 6 },
  ivy: { ...easy, liking: walls(6) },
  magpie: { ...hard, ...unarmed, greed: 150 },
  zig: { ...hard, liking: turning(14) },
  wisp: {
    ...hard,
    steering: byTerritory(2),
    alertness: 1,
    combat: { aim: 0.2, wariness: 1 },
    liking: closing(-25),
  },
  fang: { ...expert, thoughts: 1, liking: closing(12) },
  kestrel: { ...expert, thoughts: 2, combat: { aim: 1, wariness: 1 }, liking: liningUp },
  mason: { ...expert, thoughts: 3, liking: turning(-6) },
  volt: { ...expert, thoughts: 4, boostsAt: 20 },
  oracle: expert,
};

/** The lapses set the strength, and were tuned so that each rival takes about two thirds of the points from the one before. */
export function skillOf(kind: Level | Rival): Skill {
  return kind in skills ? skills[kind as Level] : { ...styles[kind as Rival], lapse: lapses[kind as Rival] };
}
