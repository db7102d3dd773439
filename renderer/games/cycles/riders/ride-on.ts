import { outcomeOf, type Round, stepsNextTick } from "../rules/round";
import { type Order, tick } from "../rules/tick";
import { isPutOff, ordersFor, type Plan } from "./plan";

/** Lets computer riders play a round on, deciding a cell ahead as in the game. Yields each tick. */
export function* rideOn(
  from: Round,
  planFor: (round: Round, seat: number) => Plan,
): Generator<{ orders: Order[]; round: Round }> {
  const plans: (Plan | undefined)[] = [];
  for (let round = from; outcomeOf(round) === undefined;) {
    const now = round;
    const orders = now.riders.flatMap((rider, seat) => {
      if (rider.isOut) return [];
      const plan = (plans[seat] ??= planFor(now, seat));
      if (!stepsNextTick(now, rider)) return [];
      if (!isPutOff(now, seat, plan)) plans[seat] = undefined;
      return ordersFor(now, seat, plan);
    });
    round = tick(now, orders);
    yield { orders, round };
  }
}
