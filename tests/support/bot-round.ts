import { decide } from "../../renderer/games/cycles/riders/decide";
import { ordersFor } from "../../renderer/games/cycles/riders/plan";
import { outcomeOf, paceOf, startRound, stepsNextTick } from "../../renderer/games/cycles/rules/round";
import { defaultOptions } from "../../renderer/games/cycles/rules/setup";
import { tick } from "../../renderer/games/cycles/rules/tick";

/** Plays one round between computer riders, who decide a cell ahead as in the game. `budget` makes each one's clock. */
export function botRound(skills, seed, budget, options = {}, onTick = () => {}) {
  let round = startRound(
    { ...defaultOptions, mode: "arcade", seed, seats: skills.map(() => "easy"), ...options },
    0,
  );
  const plans = [];
  while (outcomeOf(round) === undefined) {
    const orders = round.riders.flatMap((rider, seat) => {
      if (rider.isOut) return [];
      const plan = (plans[seat] ??= decide(round, seat, skills[seat], budget(paceOf(rider))));
      if (!stepsNextTick(round, rider)) return [];
      plans[seat] = undefined;
      return ordersFor(round, seat, plan);
    });
    round = tick(round, orders);
    onTick(round);
  }
  return round;
}
