import * as v from "valibot";
import { outcomeOf, type Round, startRound } from "./round";
import type { CyclesSetup } from "./setup";
import { type Command, type Order, tick } from "./tick";

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));

/** A match's move: a run of ticks that ends with a round or a pause. */
export const stretchSchema = v.object({
  ticks: v.pipe(whole, v.maxValue(1_000_000)),
  /** Each is the tick within the stretch times 32, plus the seat times 8, plus the command. */
  orders: v.array(whole),
});
export type Stretch = v.InferOutput<typeof stretchSchema>;

export interface Match {
  setup: CyclesSetup;
  scores: readonly number[];
  roundNumber: number;
  round: Round;
  winner?: number;
}

export function start(setup: CyclesSetup): Match {
  return { setup, scores: setup.seats.map(() => 0), roundNumber: 0, round: startRound(setup, 0) };
}

/** Adds a tick and its orders to a stretch that is being recorded. */
export function record(stretch: Stretch, orders: readonly Order[]): void {
  for (const [seat, command] of orders) stretch.orders.push(stretch.ticks * 32 + seat * 8 + command);
  stretch.ticks++;
}

/** The round after each tick of a stretch. */
export function* ticksOf(from: Round, { ticks, orders }: Stretch): Generator<Round> {
  let [round, next] = [from, 0];
  for (let elapsed = 0; elapsed < ticks && outcomeOf(round) === undefined; elapsed++) {
    const due: Order[] = [];
    for (let order = orders[next]; order !== undefined && order >> 5 <= elapsed; order = orders[++next]) {
      const [seat, command] = [(order >> 3) & 3, order & 7];
      if (seat < round.riders.length && command < 7) due.push([seat, command as Command]);
    }
    round = tick(round, due);
    yield round;
  }
}

export function play(match: Match, stretch: Stretch): Match | undefined {
  if (match.winner !== undefined || stretch.ticks === 0) return undefined;
  let { round } = match;
  for (round of ticksOf(match.round, stretch));
  const outcome = outcomeOf(round);
  if (outcome === undefined) return { ...match, round };

  const scores = match.scores.map((score, seat) => score + Number(seat === outcome));
  const winner = scores.indexOf(match.setup.target);
  if (winner >= 0) return { ...match, scores, round, winner };
  const roundNumber = match.roundNumber + 1;
  return { ...match, scores, roundNumber, round: startRound(match.setup, roundNumber) };
}
