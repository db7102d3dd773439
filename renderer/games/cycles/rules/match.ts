import type { GameRules } from "../../../engine/attempts/game-rules";
import { directions } from "../../../engine/direction";
import { inputsByTick, type Stretch } from "../../../engine/tick-recorder";
import { outcomeOf, type Round, startRound, tickMs } from "./round";
import type { CyclesSetup } from "./setup";
import { boostOff, boostOn, type Command, fire, type Order, tick } from "./tick";

export interface Match {
  setup: CyclesSetup;
  scores: readonly number[];
  roundNumber: number;
  round: Round;
  winner?: number;
}

/** An order is recorded as its seat times 8, plus its command. A stretch ends with a round or a pause. */
export const inputKinds = 32;

export const inputOf = ([seat, command]: Order): number => seat * 8 + command;

const commands: readonly Command[] = [...directions, boostOn, boostOff, fire];

export function start(setup: CyclesSetup): Match {
  return { setup, scores: setup.seats.map(() => 0), roundNumber: 0, round: startRound(setup, 0) };
}

/** The round after each tick of a stretch. */
export function* ticksOf(from: Round, stretch: Stretch): Generator<Round> {
  let round = from;
  for (const inputs of inputsByTick(stretch, inputKinds)) {
    if (outcomeOf(round) !== undefined) return;
    const orders = inputs.flatMap((input): Order[] => {
      const [seat, command] = [input >> 3, commands[input & 7]];
      return seat < from.riders.length && command !== undefined ? [[seat, command]] : [];
    });
    round = tick(round, orders);
    yield round;
  }
}

/** The match once its round has got this far. */
export function withRound(match: Match, round: Round): Match {
  const outcome = outcomeOf(round);
  if (outcome === undefined) return { ...match, round };
  const scores = match.scores.map((score, seat) => score + Number(seat === outcome));
  const winner = scores.indexOf(match.setup.target);
  if (winner >= 0) return { ...match, scores, round, winner };
  const roundNumber = match.roundNumber + 1;
  return { ...match, scores, roundNumber, round: startRound(match.setup, roundNumber) };
}

export function play(match: Match, stretch: Stretch): Match | undefined {
  if (match.winner !== undefined || stretch.ticks === 0) return undefined;
  let { round } = match;
  for (round of ticksOf(match.round, stretch));
  return withRound(match, round);
}

export const cyclesRules: GameRules<CyclesSetup, Match, Stretch> = {
  start,
  play,
  // The result is that of the first person's seat. The others are guests.
  outcome({ winner, scores, setup }) {
    if (winner === undefined) return undefined;
    if (winner !== setup.seats.indexOf("person")) return { won: false };
    return { won: true, score: setup.target - Math.max(...scores.filter((_score, seat) => seat !== winner)) };
  },
  durationMs: ({ ticks }) => ticks * tickMs,
};
