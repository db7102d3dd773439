import * as v from "valibot";
import type { GameRules } from "../../../engine/attempts/game-rules";
import { range } from "../../../engine/rules/lists";
import { Random } from "../../../engine/rules/random";
import {
  answerTo,
  type Challenge,
  challenges,
  drawSteps,
  type Layout,
  type Pad,
  padCountOf,
  plainLayout,
  rearranged,
  type Step,
  type Twist,
} from "./challenges";
import { modeRules, simonModes, starterGoals } from "./modes";

export { simonModes };

export const goals = [8, 14, 20, 31] as const;
export const fullHearts = 3;

export const setupEntries = {
  rulesVersion: v.literal(1),
  mode: v.picklist(simonModes),
  seed: v.string(),
  /** The length that wins in 1978. */
  goal: v.picklist(goals),
  players: v.picklist([2, 3, 4]),
  /** The length that wins in Starter, or a challenge's number. */
  rung: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(starterGoals.last))),
};
export const setupSchema = v.pipe(
  v.object(setupEntries),
  v.check(({ mode, rung = 1 }) => !modeRules[mode].hasChallenges || rung <= challenges.length),
);
export type SimonSetup = v.InferOutput<typeof setupSchema>;

/**
 * A pad's number, or an event: the playback ended ("shown"), time ran out ("timeout"), a pause restarted the round
 * ("again"), or the player is "ready" for the playback.
 */
export const moveSchema = v.picklist([0, 1, 2, 3, 4, 5, "shown", "timeout", "again", "ready"]);
export type SimonMove = v.InferOutput<typeof moveSchema>;

export interface SimonState {
  setup: SimonSetup;
  /** A slip is a mistake that only costs a heart. */
  phase: "waiting" | "watch" | "turn" | "slipped" | "won" | "lost";
  sequence: readonly Step[];
  layout: Layout;
  /** How many steps of this round have been answered. */
  position: number;
  /** The half of a pair that has been pressed. */
  half?: Pad;
  hearts: number;
  player: number;
  playersIn: readonly number[];
  /** After a mistake, the pad that was due. */
  missed?: Pad;
  /** In Party, who went out last. */
  lastOut?: number;
  /** Whether the mistake was to wait too long. */
  timedOut?: boolean;
}

export function challengeIn({ mode, rung = 1 }: SimonSetup): Challenge | undefined {
  return modeRules[mode].hasChallenges ? challenges[rung - 1] : undefined;
}

export const twistsOf = (setup: SimonSetup): readonly Twist[] => challengeIn(setup)?.twists ?? [];
export const dueSteps = ({ setup, sequence }: SimonState): Step[] => answerTo(twistsOf(setup), sequence);
export const stepsOfPads = (pads: readonly Pad[]): Step[] => pads.map((pad) => ({ pads: [pad] }));

/** A pad that would be right to press now. */
export function duePad(state: SimonState): Pad | undefined {
  return dueSteps(state)[state.position]?.pads.find((pad) => pad !== state.half);
}

export function drawSequence({ mode, seed }: SimonSetup, length: number): Pad[] {
  const random = new Random(`simon:${seed}`);
  const { padCount, allowsSamePadTwice } = modeRules[mode];
  if (!allowsSamePadTwice)
    return range(length).reduce<Pad[]>(
      (pads) => [...pads, random.pick(plainLayout(padCount).filter((pad) => pad !== pads.at(-1)))],
      [],
    );
  return range(length).map(() => random.below(padCount) as Pad);
}

function sequenceOf(setup: SimonSetup, length: number): Step[] {
  const challenge = challengeIn(setup);
  return challenge
    ? drawSteps(challenge, `${setup.rung}:${setup.seed}`, length)
    : stepsOfPads(drawSequence(setup, length));
}

export function start(setup: SimonSetup): SimonState {
  const { startMove, padCount, hasHearts, hasTurns } = modeRules[setup.mode];
  const challenge = challengeIn(setup);
  return {
    setup,
    phase: startMove === undefined ? "watch" : "waiting",
    sequence: sequenceOf(setup, challenge?.from ?? 1),
    layout: plainLayout(challenge ? padCountOf(challenge) : padCount),
    position: 0,
    hearts: hasHearts ? fullHearts : 1,
    player: 0,
    playersIn: range(hasTurns ? setup.players : 1),
  };
}

export function play(state: SimonState, move: SimonMove): SimonState | undefined {
  const { phase, setup } = state;
  const { startMove = "ready", hasPressLimit } = modeRules[setup.mode];
  const watching: SimonState = { ...state, phase: "watch", position: 0, half: undefined, missed: undefined };
  if (phase === "waiting" || phase === "slipped") return move === startMove ? watching : undefined;
  if (phase === "watch")
    return move === "shown" ? { ...state, phase: "turn", layout: layoutForTurn(state) } : undefined;
  if (phase !== "turn") return undefined;

  if (move === "again") return watching;
  if (move === "timeout") return hasPressLimit ? { ...mistake(state), timedOut: true } : undefined;
  return typeof move === "number" && (move < 4 || state.layout.includes(move))
    ? press(state, move)
    : undefined;
}

function layoutForTurn(state: SimonState): Layout {
  const { setup, layout, sequence, hearts } = state;
  return rearranged(
    twistsOf(setup),
    layout,
    dueSteps(state),
    new Random(`swap:${setup.seed}:${sequence.length}:${hearts}`),
  );
}

function press(state: SimonState, pad: Pad): SimonState | undefined {
  const { setup, sequence, position, half } = state;
  const due = dueSteps(state);
  const step = due[position];
  if (!step) return passOn({ ...state, sequence: [...sequence, { pads: [pad] }] });
  if (pad === half) return undefined;
  if (!step.pads.includes(pad)) return mistake(state);
  if (step.pads.length > 1 && half === undefined) return { ...state, half: pad };

  const next = { ...state, half: undefined, position: position + 1 };
  if (next.position < due.length || modeRules[setup.mode].hasTurns) return next;
  if (sequence.length === goalOf(setup)) return { ...next, phase: "won" };
  return { ...next, phase: "watch", position: 0, sequence: sequenceOf(setup, sequence.length + 1) };
}

function mistake(state: SimonState): SimonState {
  const missed = duePad(state);
  if (!modeRules[state.setup.mode].hasTurns)
    return { ...state, phase: state.hearts > 1 ? "slipped" : "lost", hearts: state.hearts - 1, missed };
  const next = passOn({
    ...state,
    missed,
    lastOut: state.player,
    playersIn: state.playersIn.filter((player) => player !== state.player),
  });
  return next.playersIn.length === 1 ? { ...next, phase: "won" } : next;
}

function passOn(state: SimonState): SimonState {
  const player = state.playersIn.find((other) => other > state.player) ?? Math.min(...state.playersIn);
  return { ...state, phase: "waiting", position: 0, player };
}

export function goalOf(setup: SimonSetup): number | undefined {
  return modeRules[setup.mode].goal?.(setup);
}

/** In Party, the sequence has been repeated and the player's own step is due. */
export function isAdding({ setup, phase, position, sequence }: SimonState): boolean {
  return modeRules[setup.mode].hasTurns && phase === "turn" && position === sequence.length;
}

export function isOver({ phase }: SimonState): boolean {
  return phase === "won" || phase === "lost";
}

const isPastFirstRound = ({ setup, sequence }: SimonState): boolean =>
  sequence.length > (challengeIn(setup)?.from ?? 1);

/** The level reached, once one has been completed. */
function scoreSoFar(state: SimonState): number | undefined {
  return modeRules[state.setup.mode].scoresLosses && isPastFirstRound(state)
    ? state.sequence.length
    : undefined;
}

export const simonRules: GameRules<SimonSetup, SimonState, SimonMove> = {
  start,
  play,
  outcome(state) {
    if (!isOver(state)) return undefined;
    // In Party, the result is that of the first seat. The others are guests.
    const won = state.phase === "won" && state.player === 0;
    if (!won) return { won, score: scoreSoFar(state) };
    return { won, score: challengeIn(state.setup) ? state.setup.rung : state.sequence.length };
  },
  hasBegun: (state) => isPastFirstRound(state) || state.position > 0 || state.missed !== undefined,
  scoreSoFar,
};
