import * as v from "valibot";
import { faceSchema } from "../../../engine/players/faces";
import { at, range, sum } from "../../../engine/rules/lists";
import { Random } from "../../../engine/rules/random";
import { recordedTicksSchema } from "../../../engine/rules/tick-recorder";
import { shortText, wholeNumber } from "../../../engine/saves/format";
import { courseTimes, isOnTour, numberOf } from "../course-times";
import { type RollSetup, rollSetupSchema, type Turn } from "../rules/game";

export const people = { fewest: 2, most: 6 };
export const rounds = 3;
/** A cup's courses are drawn from so many of the tour's shortest. */
const shortest = 12;

/** One with no player is a guest. */
export const seatSchema = v.object({
  player: v.optional(shortText),
  face: faceSchema,
  hasRails: v.boolean(),
});
export type Seat = v.InferOutput<typeof seatSchema>;

/** One with no time was skipped. */
const cupRunSchema = v.object({
  round: wholeNumber,
  seat: wholeNumber,
  time: v.optional(wholeNumber),
  moves: v.array(recordedTicksSchema),
});
export type CupRun = v.InferOutput<typeof cupRunSchema>;

/** It carries its courses, so its ghosts stay true whatever a later release does to the tour. */
export const cupSchema = v.pipe(
  v.object({
    id: shortText,
    seats: v.pipe(v.array(seatSchema), v.minLength(people.fewest), v.maxLength(people.most)),
    courses: v.pipe(v.array(rollSetupSchema), v.length(rounds)),
    runs: v.array(cupRunSchema),
    /** The round that is being played or watched. After the last comes the podium. */
    round: v.pipe(wholeNumber, v.maxValue(rounds)),
  }),
  v.check(({ seats, runs }) => runs.every(({ seat, round }) => seat < seats.length && round < rounds)),
);
export type Cup = v.InferOutput<typeof cupSchema>;

/** Short ones by their time for silver, and no set piece, in the order of the tour. */
export function drawCourses(seed: string): string[] {
  const silverOf = (id: string): number => courseTimes.get(id)?.medalTimes?.silver ?? Infinity;
  const short = [...courseTimes.keys()]
    .filter((id) => isOnTour(id) && numberOf(id) < 6)
    .sort((a, b) => silverOf(a) - silverOf(b))
    .slice(0, shortest);
  return new Random(seed).shuffled(short).slice(0, rounds).sort();
}

export const runsIn = ({ runs }: Cup, round: number): CupRun[] => runs.filter((run) => run.round === round);

/** The quickest of five gets five points, and the slowest one. Equal times get the same, and a skipped turn none. */
export function pointsFor(cup: Cup, { round, time }: CupRun): number {
  if (time === undefined) return 0;
  return cup.seats.length - runsIn(cup, round).filter((other) => (other.time ?? Infinity) < time).length;
}

export interface Standing {
  seat: number;
  points: number;
  /** From 1. Those who are level share one. */
  rank: number;
}

/** After so many rounds, the leader first. Level points are parted by courses finished, and then by time. */
export function standings(cup: Cup, played: number): Standing[] {
  const totals = range(cup.seats.length).map((seat) => {
    const runs = cup.runs.filter((run) => run.seat === seat && run.round < played);
    const times = runs.flatMap(({ time }) => time ?? []);
    return {
      seat,
      points: sum(runs.map((run) => pointsFor(cup, run))),
      count: times.length,
      time: sum(times),
    };
  });
  type Total = (typeof totals)[number];
  const compare = (a: Total, b: Total): number => b.points - a.points || b.count - a.count || a.time - b.time;
  return totals.toSorted(compare).map((total) => ({
    seat: total.seat,
    points: total.points,
    rank: 1 + totals.filter((other) => compare(other, total) < 0).length,
  }));
}

/** The leader goes first, so that those behind have a ghost to chase. Undefined once the round has been run. */
export function turnDue(cup: Cup): Turn | undefined {
  const { id, round } = cup;
  const next = standings(cup, round).find(({ seat }) => runsIn(cup, round).every((run) => run.seat !== seat));
  return next && round < rounds ? { cup: id, round, seat: next.seat } : undefined;
}

export function setupFor({ courses, seats }: Cup, turn: Turn): RollSetup {
  return { ...at(courses, turn.round), turn, hasRails: at(seats, turn.seat).hasRails };
}

/** Only the turn that is due counts, and only once. */
export function withRun(cup: Cup, turn: Turn, run: Pick<CupRun, "time" | "moves">): Cup {
  const [due, { round, seat }] = [turnDue(cup), turn];
  if (due?.cup !== turn.cup || due.round !== round || due.seat !== seat) return cup;
  return { ...cup, runs: [...cup.runs, { round, seat, ...run }] };
}

/** Goes on from a round that everyone has run. */
export const afterRound = (cup: Cup): Cup =>
  turnDue(cup) || cup.round === rounds ? cup : { ...cup, round: cup.round + 1 };
