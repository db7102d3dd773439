import type { GameRules } from "../../../engine/attempts/game-rules";
import { directions } from "../../../engine/rules/direction";
import { at } from "../../../engine/rules/lists";
import { inputsByTick, type RecordedTicks } from "../../../engine/rules/tick-recorder";
import { bestFeats, type Feats, noFeats, outcomeOf, type Round, startRound, tickMs } from "./round";
import type { CyclesSetup } from "./setup";
import { boostOff, boostOn, type Command, fire, type Order, tick } from "./tick";

export interface Match {
  setup: CyclesSetup;
  scores: readonly number[];
  roundNumber: number;
  round: Round;
  winner?: number;
  /** Each seat's best over the rounds that have ended. */
  feats: readonly Feats[];
}

/** An order is recorded as its seat times 8, plus its command. One recorded move lasts until a round ends or the game pauses. */
export const inputKinds = 32;

export const inputOf = ([seat, command]: Order): number => seat * 8 + command;

const commands: readonly Command[] = [...directions, boostOn, boostOff, fire];

export function start(setup: CyclesSetup): Match {
  return {
    setup,
    scores: setup.seats.map(() => 0),
    feats: setup.seats.map(() => noFeats),
    roundNumber: 0,
    round: startRound(setup, 0),
  };
}

/** The round after each of the recorded ticks. */
export function* roundAtEachTick(from: Round, recorded: RecordedTicks): Generator<Round> {
  let round = from;
  for (const inputs of inputsByTick(recorded, inputKinds)) {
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
  const feats = match.feats.map((own, seat) => bestFeats(own, at(round.riders, seat).feats));
  if (winner >= 0) return { ...match, scores, feats, round, winner };
  const roundNumber = match.roundNumber + 1;
  return { ...match, scores, feats, roundNumber, round: startRound(match.setup, roundNumber) };
}

export function play(match: Match, recorded: RecordedTicks): Match | undefined {
  if (match.winner !== undefined || recorded.ticks === 0) return undefined;
  let { round } = match;
  for (round of roundAtEachTick(match.round, recorded));
  return withRound(match, round);
}

export function outcomeFor({ winner, scores, setup }: Match, seat: number): { won: boolean; score?: number } {
  if (winner !== seat) return { won: false, score: undefined };
  return { won: true, score: setup.target - Math.max(...scores.filter((_score, other) => other !== seat)) };
}

export const isMatchPoint = ({ scores, setup }: Match): boolean =>
  setup.target > 1 && scores.includes(setup.target - 1);

export const cyclesRules: GameRules<CyclesSetup, Match, RecordedTicks> = {
  start,
  play,
  // Unless the set-up says who sits where, the result is that of the first person's seat.
  outcome: (match) =>
    match.winner === undefined ? undefined : outcomeFor(match, match.setup.seats.indexOf("person")),
  durationMs: ({ ticks }) => ticks * tickMs,
};
