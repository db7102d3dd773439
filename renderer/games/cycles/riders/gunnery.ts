import type { Direction } from "../../../engine/direction";
import { at, sum } from "../../../engine/lists";
import { fuel, type Round, stepsNextTick } from "../rules/round";
import { tick } from "../rules/tick";
import { openWays, ordersFor, type Plan, safePlan } from "./plan";

/** Shots and dodges are judged by playing them out under the real rules. */

type Plans = Partial<Record<number, Plan>>;

/** Plays on until a rider has taken its next cell. Riders without a plan keep straight on where they can. */
export function rideOneCell(from: Round, seat: number, plans: Plans): Round {
  const pending = { ...plans };
  for (let round = from; ;) {
    const now = round;
    const isLast = at(now.riders, seat).isOut || stepsNextTick(now, at(now.riders, seat));
    const orders = now.riders.flatMap((rider, each) => {
      if (!stepsNextTick(now, rider)) return [];
      const plan = pending[each] ?? { ...safePlan(now, each), boost: rider.isBoosting };
      pending[each] = undefined;
      return ordersFor(now, each, plan);
    });
    round = tick(now, orders);
    if (isLast) return round;
  }
}

export const isOut = (round: Round, seat: number): boolean => at(round.riders, seat).isOut;

/** Whether a rider has some way to outlive the bullets now in flight. */
function canEscape(round: Round, seat: number, cells = 4): boolean {
  if (isOut(round, seat)) return false;
  if (round.bullets.length === 0 || cells === 0) return true;
  const boost = at(round.riders, seat).fuel > 0;
  return openWays(round, seat).some((direction) =>
    canEscape(rideOneCell(round, seat, { [seat]: { direction, boost } }), seat, cells - 1),
  );
}

export function isSafe(round: Round, seat: number, plan: Plan): boolean {
  return canEscape(rideOneCell(round, seat, { [seat]: plan }), seat);
}

/** The round once a shot has landed, if nobody dodges. */
export function afterShot(from: Round, seat: number, direction: Direction): Round {
  let round = rideOneCell(from, seat, { [seat]: { direction, fire: true } });
  while (round.bullets.length > 0 && !isOut(round, seat)) round = rideOneCell(round, seat, {});
  return round;
}

export function canShoot(round: Round, seat: number): boolean {
  return at(round.riders, seat).fuel >= fuel.perBullet + fuel.perBoostedCell;
}

/** Whether a shot would catch a rival who rides straight on, and spare the shooter. */
export function wouldHit(round: Round, seat: number, rival: number, direction: Direction): boolean {
  const after = afterShot(round, seat, direction);
  return isOut(after, rival) && !isOut(after, seat);
}

/** Whether a rival could catch a rider who takes this way, with a shot that cannot be dodged. A reckless one dies of it too. */
export function isExposed(
  round: Round,
  seat: number,
  rival: number,
  direction: Direction,
  isReckless = false,
): boolean {
  return (
    canShoot(round, rival) &&
    openWays(round, rival).some((aim) => {
      const after = rideOneCell(round, seat, {
        [seat]: { direction },
        [rival]: { direction: aim, fire: true },
      });
      return !canEscape(after, seat) && (isReckless || canEscape(after, rival));
    })
  );
}

/** Whether a shot is beyond dodging after some move of the rival's, and spares the shooter after all of them. */
export function isGoodShot(round: Round, seat: number, rival: number, direction: Direction): boolean {
  const outcomes = openWays(round, rival).map((way) =>
    rideOneCell(round, seat, { [seat]: { direction, fire: true }, [rival]: { direction: way } }),
  );
  const kills = outcomes.filter((after) => !canEscape(after, rival)).length;
  // A wary rival takes the move that escapes, so a chancy shot is only for a full tank.
  const isWorthIt = kills === outcomes.length || (kills > 0 && at(round.riders, seat).fuel > fuel.start);
  return isWorthIt && outcomes.every((after) => canEscape(after, seat));
}

/** Whether every way leaves a rider open to a shot. */
function isForked(round: Round, seat: number, rival: number): boolean {
  return (
    !isOut(round, seat) &&
    !isOut(round, rival) &&
    openWays(round, seat).every((way) => isExposed(round, seat, rival, way))
  );
}

/** The share of the rival's replies to a move that leave the rival forked, less the share that leave this rider so. */
export function forkBalance(round: Round, seat: number, rival: number, direction: Direction): number {
  if (!canShoot(round, seat) && !canShoot(round, rival)) return 0;
  const outcomes = openWays(round, rival).map((way) =>
    rideOneCell(round, seat, { [seat]: { direction }, [rival]: { direction: way } }),
  );
  return (
    sum(
      outcomes.map((after) => Number(isForked(after, rival, seat)) - Number(isForked(after, seat, rival))),
    ) / (outcomes.length || 1)
  );
}
