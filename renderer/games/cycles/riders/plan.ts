import { type Direction, directions, neighbour, turned } from "../../../engine/rules/direction";
import { at } from "../../../engine/rules/lists";
import { free } from "../rules/arena";
import { type Round, stepsNextTick } from "../rules/round";
import { boostOff, boostOn, fire, type Order } from "../rules/tick";

/**
 * What a computer rider does at its next cell. It is decided a whole cell earlier and sent as a person's
 * orders, so the computer has a reaction time and no powers of its own.
 */
export interface Plan {
  direction: Direction;
  boost?: boolean;
  fire?: boolean;
}

/** Letting go of boost can put the step off by a tick, and the rest of the plan must then wait for it. */
export function isPutOff(round: Round, seat: number, plan: Plan): boolean {
  const rider = at(round.riders, seat);
  return stepsNextTick(round, rider) && !stepsNextTick(round, { ...rider, isBoosting: Boolean(plan.boost) });
}

/** For the tick in which the rider is due to enter its next cell. */
export function ordersFor(round: Round, seat: number, plan: Plan): Order[] {
  if (isPutOff(round, seat, plan)) return [[seat, boostOff]];
  const { heading, isBoosting } = at(round.riders, seat);
  const orders: Order[] = [];
  if (plan.direction !== heading) orders.push([seat, plan.direction]);
  if (Boolean(plan.boost) !== isBoosting) orders.push([seat, plan.boost ? boostOn : boostOff]);
  if (plan.fire) orders.push([seat, fire]);
  return orders;
}

/** The ways that are free for one cell, straight on first. */
export function openWays({ riders, walls, width, height }: Round, seat: number): Direction[] {
  const { cell, heading } = at(riders, seat);
  return [heading, turned(heading, 1), turned(heading, 3)].filter(
    (way) => walls[neighbour(cell, way, width, height)] === free,
  );
}

export function straightPlan(round: Round, seat: number): Plan {
  return { direction: openWays(round, seat)[0] ?? at(round.riders, seat).heading };
}

/** For when there was no time to think: where it can, a cell that leads on and that no rival could also enter. */
export function safePlan(round: Round, seat: number): Plan {
  const { riders, walls, width, height } = round;
  const direction = openWays(round, seat).find((way) => {
    const target = neighbour(at(riders, seat).cell, way, width, height);
    const beside = directions.map((onward) => neighbour(target, onward, width, height));
    const isContested = riders.some(
      ({ cell, isOut }, other) => other !== seat && !isOut && beside.includes(cell),
    );
    return !isContested && beside.some((cell) => walls[cell] === free);
  });
  return direction === undefined ? straightPlan(round, seat) : { direction };
}
