import { type Direction, directions } from "../../../engine/direction";
import { at } from "../../../engine/lists";
import { Random } from "../../../engine/random";
import { fuel, type Round } from "../rules/round";
import type { Level } from "../rules/setup";
import { Field } from "./field";
import { afterShot, canShoot, forkBalance, isExposed, isGoodShot, isOut, isSafe, wouldHit } from "./gunnery";
import { openWays, type Plan, safePlan } from "./plan";
import { byChambers, byEye, byRoom, byTerritory, type Steering, type View } from "./steering";

export interface Skill {
  steering: Steering;
  /** The chance, at each cell, of noticing a shot that is on. */
  aim: number;
  /** The chance, at each cell, of noticing a bullet. */
  alertness: number;
  /** The chance, at each cell, of seeing where a rival could shoot. */
  wariness: number;
  /** What a step towards the pick-up is worth, against the steering's values. */
  greed: number;
  blastsWayOut: boolean;
  /** Thinks about every reply of its rival's, and not only about the rival riding straight on. */
  isCunning?: boolean;
}

export const skills: Record<Level, Skill> = {
  easy: { steering: byEye, aim: 0.08, alertness: 0.3, wariness: 0, greed: 6, blastsWayOut: false },
  medium: { steering: byRoom, aim: 0.1, alertness: 0.4, wariness: 0, greed: 5, blastsWayOut: true },
  hard: { steering: byTerritory(1), aim: 0.2, alertness: 0.7, wariness: 0.1, greed: 12, blastsWayOut: true },
  expert: {
    steering: byChambers,
    aim: 1,
    alertness: 1,
    wariness: 1,
    greed: 12,
    blastsWayOut: true,
    isCunning: true,
  },
};

/** Beyond this many cells a bullet can always be dodged. */
const duelRange = 30;
const forkRange = 14;
/** What a sure fork is worth, in cells of territory. */
const forkCells = 600;
const deadEndCells = 12;

function distanceBetween({ width, height }: Round, a: number, b: number): number {
  const across = Math.abs((a % width) - (b % width));
  const down = Math.abs(Math.floor(a / width) - Math.floor(b / width));
  return Math.min(across, width - across) + Math.min(down, height - down);
}

function nearestRival(round: Round, seat: number): number | undefined {
  const distanceTo = (other: number): number =>
    distanceBetween(round, at(round.riders, seat).cell, at(round.riders, other).cell);
  const rivals = [...round.riders.keys()].filter((other) => other !== seat && !isOut(round, other));
  return rivals.sort((a, b) => distanceTo(a) - distanceTo(b))[0];
}

/** Narrows a list, unless that would leave nothing. */
function preferring<Item>(items: Item[], isGood: (item: Item) => boolean): Item[] {
  const good = items.filter(isGood);
  return good.length > 0 ? good : items;
}

export function decide(round: Round, seat: number, skill: Skill, isTimeUp: () => boolean): Plan {
  const rivalSeat = nearestRival(round, seat);
  let ways = openWays(round, seat);
  if (rivalSeat === undefined || ways.length === 0) return safePlan(round, seat);
  const [me, rival] = [at(round.riders, seat), at(round.riders, rivalSeat)];
  const random = new Random(`rider:${round.seed}:${round.tick}:${seat}`);
  const view: View = {
    field: new Field(round.width, round.height, round.walls),
    me,
    rival,
    random,
    isTimeUp,
  };
  const gap = distanceBetween(round, me.cell, rival.cell);

  // Dodging a bullet into a dead end is no escape.
  if (skill.isCunning)
    ways = preferring(ways, (way) => view.field.hasRoom(view.field.step(me.cell, way), deadEndCells));
  const isUnderFire = round.bullets.length > 0 && random.chance(skill.alertness);
  if (isUnderFire) ways = preferring(ways, (direction) => isSafe(round, seat, { direction, boost: true }));
  if (gap <= duelRange && random.chance(skill.wariness))
    ways = preferring(ways, (way) => !isExposed(round, seat, rivalSeat, way));

  if (gap <= forkRange && skill.isCunning)
    ways = preferring(ways, (way) => !isExposed(round, seat, rivalSeat, way, true));

  const isArmed = canShoot(round, seat) && !round.bullets.some((bullet) => bullet.seat === seat);
  if (isArmed && gap <= duelRange && random.chance(skill.aim)) {
    const shot = ways.find((way) => (skill.isCunning ? isGoodShot : wouldHit)(round, seat, rivalSeat, way));
    if (shot !== undefined) return { direction: shot, fire: true };
  }
  const escape = isArmed && skill.blastsWayOut ? wayOut(round, seat, view, ways) : undefined;
  if (escape !== undefined) return { direction: escape, fire: true };

  const toPickUp = wayToPickUp(round, view, ways);
  const seeksFork = skill.isCunning && gap <= forkRange && ways.length > 1 && !isTimeUp();
  const threatOf = (way: Direction): number =>
    seeksFork ? forkBalance(round, seat, rivalSeat, way) * forkCells : 0;
  const direction = skill.steering(
    view,
    ways,
    ways.map((way) => (way === toPickUp ? skill.greed : 0) + threatOf(way)),
  );
  const mustHurry = isUnderFire && !isSafe(round, seat, { direction });
  const isRacing =
    direction === toPickUp &&
    me.fuel > 3 * fuel.perBullet &&
    view.field.run(me.cell, direction, 8) === 8 &&
    gap > duelRange;
  return { direction, boost: mustHurry || isRacing };
}

/** The first step to the pick-up, if this rider would get there before its rival. */
function wayToPickUp(
  { pickUp }: Round,
  { field, me, rival }: View,
  ways: Direction[],
): Direction | undefined {
  if (pickUp === undefined) return undefined;
  field.room(pickUp);
  const stepsFrom = (cell: number): number =>
    field.distanceTo(cell) < 0 ? Infinity : field.distanceTo(cell);
  const mine = ways.map((way) => stepsFrom(field.step(me.cell, way)));
  const theirs = directions.map((way) => stepsFrom(field.step(rival.cell, way)));
  return Math.min(...mine) < Math.min(...theirs) ? ways[mine.indexOf(Math.min(...mine))] : undefined;
}

/** A shot that opens a much larger room to a rider who is walled in. */
function wayOut(
  round: Round,
  seat: number,
  { field, me, rival }: View,
  ways: Direction[],
): Direction | undefined {
  const room = field.room(me.cell);
  if (room >= field.room(rival.cell) && room > 60) return undefined;
  return ways.find((way) => {
    const after = afterShot(round, seat, way);
    return (
      !isOut(after, seat) &&
      new Field(round.width, round.height, after.walls).room(at(after.riders, seat).cell) > room * 1.5 + 25
    );
  });
}
