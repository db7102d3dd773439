import type { Direction } from "../../../engine/rules/direction";
import { at } from "../../../engine/rules/lists";
import { fuel, type Round, stepsNextTick } from "../rules/round";
import { tick } from "../rules/tick";
import { isPutOff, openWays, ordersFor, type Plan, straightPlan } from "./plan";

/** Shots and dodges are judged by playing them out under the real rules. */

type Plans = Partial<Record<number, Plan>>;

/** Plays on until a rider has taken its next cell. Riders without a plan keep straight on where they can. */
export function rideOneCell(from: Round, seat: number, plans: Plans): Round {
  const pending = { ...plans };
  for (let round = from; ;) {
    const now = round;
    const orders = now.riders.flatMap((rider, each) => {
      if (!stepsNextTick(now, rider)) return [];
      const plan = pending[each] ?? { ...straightPlan(now, each), boost: rider.isBoosting };
      if (!isPutOff(now, each, plan)) pending[each] = undefined;
      return ordersFor(now, each, plan);
    });
    round = tick(now, orders);
    if (isOut(round, seat) || at(round.riders, seat).cell !== at(from.riders, seat).cell) return round;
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

/** Whether a rival could catch a rider who takes this way, with a shot that cannot be dodged. */
export function isExposed(round: Round, seat: number, rival: number, direction: Direction): boolean {
  return (
    canShoot(round, rival) &&
    openWays(round, rival).some((aim) => {
      const after = rideOneCell(round, seat, {
        [seat]: { direction },
        [rival]: { direction: aim, fire: true },
      });
      return !canEscape(after, seat) && canEscape(after, rival);
    })
  );
}
