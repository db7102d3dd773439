import { decide } from "../../renderer/games/cycles/riders/decide";
import { rideOn } from "../../renderer/games/cycles/riders/ride-on";
import { paceOf, startRound } from "../../renderer/games/cycles/rules/round";
import { defaultOptions, rulesVersion } from "../../renderer/games/cycles/rules/setup";

/** Plays one round between computer riders. `budget` makes each one's clock. */
export function botRound(skills, seed, budget, options = {}, onTick = () => {}) {
  let round = startRound(
    { ...defaultOptions, rulesVersion, mode: "arcade", seed, seats: skills.map(() => "easy"), ...options },
    0,
  );
  const planFor = (now, seat) => decide(now, seat, skills[seat], budget(paceOf(now.riders[seat])));
  for ({ round } of rideOn(round, planFor)) onTick(round);
  return round;
}
