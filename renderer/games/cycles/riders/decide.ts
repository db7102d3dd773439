import { type Direction, directions } from "../../../engine/rules/direction";
import { at } from "../../../engine/rules/lists";
import { Random } from "../../../engine/rules/random";
import { fuel, type Round } from "../rules/round";
import { Duel, type Tactic } from "./expert/duel";
import { Field } from "./field";
import { afterShot, canShoot, isExposed, isOut, isSafe, wouldHit } from "./gunnery";
import { outlookOf } from "./outlook";
import { openWays, type Plan, safePlan } from "./plan";
import type { Skill } from "./skills";
import { byEye, type View } from "./steering";

/** Beyond this many cells a bullet can always be dodged. */
const duelRange = 30;
/** What a sure win in close combat is worth, in cells of territory. */
const duelCells = 2000;
/** No territory makes up for a way that is this much worse in close combat. */
const duelMargin = 0.3;
const deadEndCells = 12;
const noTactic: Tactic = { value: 0, fire: false };

function nearestRival(round: Round, field: Field, seat: number): number | undefined {
  const distanceTo = (other: number): number =>
    field.distance(at(round.riders, seat).cell, at(round.riders, other).cell);
  const rivals = [...round.riders.keys()].filter((other) => other !== seat && !isOut(round, other));
  return rivals.sort((a, b) => distanceTo(a) - distanceTo(b))[0];
}

/** Narrows a list, unless that would leave nothing. */
function preferring<Item>(items: Item[], isGood: (item: Item) => boolean): Item[] {
  const good = items.filter(isGood);
  return good.length > 0 ? good : items;
}

export function decide(actual: Round, seat: number, skill: Skill, isLate: () => boolean): Plan {
  const round = outlookOf(actual, seat);
  let thoughts = skill.thoughts ?? Infinity;
  const isTimeUp = (): boolean => --thoughts < 0 || isLate();
  const field = new Field(round.width, round.height, round.walls);
  const rivalSeat = nearestRival(round, field, seat);
  let ways = openWays(round, seat);
  if (rivalSeat === undefined || ways.length === 0) return safePlan(round, seat);
  const [me, rival] = [at(round.riders, seat), at(round.riders, rivalSeat)];
  const random = new Random(`rider:${round.seed}:${round.tick}:${seat}`);
  const view: View = { field, me, rival, random, isTimeUp };
  if (skill.lapse && random.chance(skill.lapse))
    return {
      direction:
        skill.steering === byEye
          ? me.heading
          : byEye(
              view,
              ways,
              ways.map(() => 0),
            ),
    };
  const isNear = field.distance(me.cell, rival.cell) <= duelRange;
  const { combat } = skill;

  // Dodging a bullet into a dead end is no escape.
  if (combat === "duel")
    ways = preferring(ways, (way) => field.hasRoom(field.step(me.cell, way), deadEndCells));
  const isUnderFire = round.bullets.length > 0 && random.chance(skill.alertness);
  if (isUnderFire) ways = preferring(ways, (direction) => isSafe(round, seat, { direction, boost: true }));

  // A second shot before the first has landed is mostly wasted.
  const mayFire = canShoot(round, seat) && !round.bullets.some((bullet) => bullet.seat === seat);
  if (isNear && combat !== "duel") {
    if (random.chance(combat.wariness))
      ways = preferring(ways, (way) => !isExposed(round, seat, rivalSeat, way));
    const isAiming = mayFire && random.chance(combat.aim);
    const shot = isAiming ? ways.find((way) => wouldHit(round, seat, rivalSeat, way)) : undefined;
    if (shot !== undefined) return { direction: shot, fire: true };
  }
  const duel = isNear && combat === "duel" ? new Duel(round, field, me, rival) : undefined;
  const tactics = new Map(ways.map((way) => [way, duel?.isOn ? duel.judge(way) : noTactic]));
  const valueOf = (way: Direction): number => tactics.get(way)?.value ?? 0;
  const bestValue = Math.max(...ways.map(valueOf));
  ways = ways.filter((way) => valueOf(way) > bestValue - duelMargin);

  const escape = mayFire && skill.blastsWayOut ? wayOut(round, seat, view, ways) : undefined;
  if (escape !== undefined) return { direction: escape, fire: true };

  const toPickUp = wayToPickUp(round, view, ways);
  const bonuses = ways.map(
    (way) =>
      (way === toPickUp ? skill.greed : 0) +
      (skill.liking?.(view, way) ?? 0) +
      Math.round(valueOf(way) * duelCells),
  );
  const direction = skill.steering(view, ways, bonuses);
  const mustHurry = isUnderFire && !isSafe(round, seat, { direction });
  const isRacing =
    direction === toPickUp &&
    me.fuel > 3 * fuel.perBullet &&
    field.run(me.cell, direction, 8) === 8 &&
    !isNear;
  const { boostsAt } = skill;
  const isShowingOff = boostsAt !== undefined && field.run(me.cell, direction, boostsAt) === boostsAt;
  return {
    direction,
    boost: mustHurry || isRacing || isShowingOff,
    fire: mayFire && tactics.get(direction)?.fire,
  };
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
