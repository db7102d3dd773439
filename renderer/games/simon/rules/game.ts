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

export const goals = [8, 14, 20, 31] as const;
export const boardRounds = 10;
export const starterGoals = { first: 5, last: 31 };
export const fullHearts = 3;
/** The circuit board's middle button, which starts its game. */
const startButton = 1;

export const simonModes = ["classic", "starter", "challenge", "1978", "board", "party"] as const;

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
  v.check(({ mode, rung = 1 }) => mode !== "challenge" || rung <= challenges.length),
);
export type SimonSetup = v.InferOutput<typeof setupSchema>;
export type SimonMode = SimonSetup["mode"];

/** A pad's number, or something that time or the players' hands did. */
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
  return mode === "challenge" ? challenges[rung - 1] : undefined;
}

export const twistsOf = (setup: SimonSetup): readonly Twist[] => challengeIn(setup)?.twists ?? [];
export const hasHearts = ({ mode }: SimonSetup): boolean => mode === "starter" || mode === "challenge";
export const dueSteps = ({ setup, sequence }: SimonState): Step[] => answerTo(twistsOf(setup), sequence);
export const stepsOfPads = (pads: readonly Pad[]): Step[] => pads.map((pad) => ({ pads: [pad] }));

/** A pad that would be right to press now. */
export function duePad(state: SimonState): Pad | undefined {
  return dueSteps(state)[state.position]?.pads.find((pad) => pad !== state.half);
}

export function drawSequence({ mode, seed }: SimonSetup, length: number): Pad[] {
  const random = new Random(`simon:${seed}`);
  // No animal sings twice running, so that a double tap is never an answer.
  if (mode === "starter")
    return range(length).reduce<Pad[]>(
      (pads) => [...pads, random.pick(plainLayout(4).filter((pad) => pad !== pads.at(-1)))],
      [],
    );
  return range(length).map(() => random.below(mode === "board" ? 3 : 4) as Pad);
}

function sequenceOf(setup: SimonSetup, length: number): Step[] {
  const challenge = challengeIn(setup);
  return challenge
    ? drawSteps(challenge, `${setup.rung}:${setup.seed}`, length)
    : stepsOfPads(drawSequence(setup, length));
}

export function start(setup: SimonSetup): SimonState {
  const { mode } = setup;
  const challenge = challengeIn(setup);
  return {
    setup,
    phase: mode === "board" || mode === "party" || challenge ? "waiting" : "watch",
    sequence: sequenceOf(setup, challenge?.from ?? 1),
    layout: plainLayout(challenge ? padCountOf(challenge) : mode === "board" ? 3 : 4),
    position: 0,
    hearts: hasHearts(setup) ? fullHearts : 1,
    player: 0,
    playersIn: range(mode === "party" ? setup.players : 1),
  };
}

export function play(state: SimonState, move: SimonMove): SimonState | undefined {
  const { phase, setup } = state;
  const watching: SimonState = { ...state, phase: "watch", position: 0, half: undefined, missed: undefined };
  if (phase === "waiting" || phase === "slipped")
    return move === (setup.mode === "board" ? startButton : "ready") ? watching : undefined;
  if (phase === "watch")
    return move === "shown" ? { ...state, phase: "turn", layout: layoutForTurn(state) } : undefined;
  if (phase !== "turn") return undefined;

  if (move === "again") return watching;
  if (move === "timeout") return setup.mode === "1978" ? { ...mistake(state), timedOut: true } : undefined;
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
  if (next.position < due.length || setup.mode === "party") return next;
  if (sequence.length === goalOf(setup)) return { ...next, phase: "won" };
  return { ...next, phase: "watch", position: 0, sequence: sequenceOf(setup, sequence.length + 1) };
}

function mistake(state: SimonState): SimonState {
  const missed = duePad(state);
  if (state.setup.mode !== "party")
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
  const { mode, goal, rung = starterGoals.first } = setup;
  return {
    classic: undefined,
    party: undefined,
    board: boardRounds,
    "1978": goal,
    starter: rung,
    challenge: challengeIn(setup)?.to,
  }[mode];
}

/** In Party, the sequence has been repeated and the player's own step is due. */
export function isAdding({ setup, phase, position, sequence }: SimonState): boolean {
  return setup.mode === "party" && phase === "turn" && position === sequence.length;
}

export function isOver({ phase }: SimonState): boolean {
  return phase === "won" || phase === "lost";
}

const isPastFirstRound = ({ setup, sequence }: SimonState): boolean =>
  sequence.length > (challengeIn(setup)?.from ?? 1);

/** The level reached, once one has been completed. In Party and in a challenge only a win has a score. */
function scoreSoFar(state: SimonState): number | undefined {
  const { mode } = state.setup;
  return mode !== "party" && mode !== "challenge" && isPastFirstRound(state)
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
    return { won, score: state.setup.mode === "challenge" ? state.setup.rung : state.sequence.length };
  },
  hasBegun: (state) => isPastFirstRound(state) || state.position > 0 || state.missed !== undefined,
  scoreSoFar,
};
