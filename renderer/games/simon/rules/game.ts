import * as v from "valibot";
import type { GameRules } from "../../../engine/attempts/game-rules";
import { range } from "../../../engine/lists";
import { Random } from "../../../engine/random";

export const goals = [8, 14, 20, 31] as const;
export const boardRounds = 10;
/** The circuit board's middle button, which starts its game. */
const startButton = 1;

export const simonModes = ["classic", "board", "1978", "party"] as const;

export const setupSchema = v.object({
  rulesVersion: v.literal(1),
  mode: v.picklist(simonModes),
  seed: v.string(),
  /** The length that wins in 1978. */
  goal: v.picklist(goals),
  players: v.picklist([2, 3, 4]),
});
export type SimonSetup = v.InferOutput<typeof setupSchema>;
export type SimonMode = SimonSetup["mode"];

/** A pad's number, or something that time or the players' hands did. */
export const moveSchema = v.picklist([0, 1, 2, 3, "shown", "timeout", "again", "ready"]);
export type SimonMove = v.InferOutput<typeof moveSchema>;
export type Pad = Extract<SimonMove, number>;

export interface SimonState {
  setup: SimonSetup;
  phase: "waiting" | "watch" | "turn" | "won" | "lost";
  sequence: readonly Pad[];
  /** How many steps of this round have been repeated. */
  position: number;
  player: number;
  playersIn: readonly number[];
  /** After a mistake, the pad that was due. */
  missed?: Pad;
  /** Whether the mistake was to wait too long. */
  timedOut?: boolean;
}

export function drawSequence({ mode, seed }: SimonSetup, length: number): Pad[] {
  const random = new Random(`simon:${seed}`);
  return range(length).map(() => random.below(mode === "board" ? 3 : 4) as Pad);
}

export function start(setup: SimonSetup): SimonState {
  const phase = setup.mode === "board" || setup.mode === "party" ? "waiting" : "watch";
  const playersIn = range(setup.mode === "party" ? setup.players : 1);
  return { setup, phase, sequence: drawSequence(setup, 1), position: 0, player: 0, playersIn };
}

export function play(state: SimonState, move: SimonMove): SimonState | undefined {
  const { phase, setup } = state;
  if (phase === "waiting") {
    return move === (setup.mode === "board" ? startButton : "ready")
      ? { ...state, phase: "watch", missed: undefined }
      : undefined;
  }
  if (phase === "watch") return move === "shown" ? { ...state, phase: "turn" } : undefined;
  if (phase !== "turn") return undefined;
  if (move === "again") return { ...state, phase: "watch", position: 0 };
  if (move === "timeout") return setup.mode === "1978" ? { ...mistake(state), timedOut: true } : undefined;
  return typeof move === "number" ? press(state, move) : undefined;
}

function press(state: SimonState, pad: Pad): SimonState {
  const { setup, sequence, position } = state;
  if (position === sequence.length) return passOn({ ...state, sequence: [...sequence, pad] });
  if (pad !== sequence[position]) return mistake(state);
  if (position + 1 < sequence.length || setup.mode === "party") return { ...state, position: position + 1 };
  if (sequence.length === goalOf(setup)) return { ...state, phase: "won", position: position + 1 };
  return { ...state, phase: "watch", position: 0, sequence: drawSequence(setup, sequence.length + 1) };
}

function mistake(state: SimonState): SimonState {
  const missed = state.sequence[state.position];
  if (state.setup.mode !== "party") return { ...state, phase: "lost", missed };
  const next = passOn({
    ...state,
    missed,
    playersIn: state.playersIn.filter((player) => player !== state.player),
  });
  return next.playersIn.length === 1 ? { ...next, phase: "won" } : next;
}

function passOn(state: SimonState): SimonState {
  const player = state.playersIn.find((other) => other > state.player) ?? Math.min(...state.playersIn);
  return { ...state, phase: "waiting", position: 0, player };
}

export function goalOf({ mode, goal }: SimonSetup): number | undefined {
  return mode === "board" ? boardRounds : mode === "1978" ? goal : undefined;
}

/** In Party, the sequence has been repeated and the player's own step is due. */
export function isAdding({ setup, phase, position, sequence }: SimonState): boolean {
  return setup.mode === "party" && phase === "turn" && position === sequence.length;
}

export function isOver({ phase }: SimonState): boolean {
  return phase === "won" || phase === "lost";
}

/** The level reached, once one has been completed. In Party only a win has a score. */
function scoreSoFar({ setup, sequence }: SimonState): number | undefined {
  return setup.mode !== "party" && sequence.length > 1 ? sequence.length : undefined;
}

export const simonRules: GameRules<SimonSetup, SimonState, SimonMove> = {
  start,
  play,
  outcome(state) {
    if (!isOver(state)) return undefined;
    // In Party, the result is that of the first seat. The others are guests.
    const won = state.phase === "won" && state.player === 0;
    return { won, score: won ? state.sequence.length : scoreSoFar(state) };
  },
  hasBegun: ({ sequence, position, missed }) => sequence.length > 1 || position > 0 || missed !== undefined,
  scoreSoFar,
};
