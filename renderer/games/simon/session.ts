import * as v from "valibot";
import type { GameId } from "../../engine/game-id";
import type { GameRules, Session } from "../../engine/session";
import {
  isOver,
  play,
  setupSchema,
  type SimonMove,
  type SimonSetup,
  type SimonState,
  start,
} from "./rules/game";
import { options, simonSaves } from "./saves";

export type SimonSession = Session<SimonSetup, SimonState, SimonMove>;

export const simonRules: GameRules<SimonSetup, SimonState, SimonMove> = {
  start,
  play,
  result: (state, { mode }) =>
    isOver(state) ? { mode, won: state.phase === "won", score: state.sequence.length } : undefined,
};

/** "1978-14" is won at 14, and "party-3" has three players. */
export function idOf({ mode, seed, goal, players }: SimonSetup): GameId {
  const suffix = mode === "1978" ? `-${goal}` : mode === "party" ? `-${players}` : "";
  return { game: "simon", mode: mode + suffix, seed };
}

export function begin(id: GameId, slot?: string): void {
  const [mode, size] = id.mode.split("-");
  const chosen = size === undefined ? {} : { [mode === "party" ? "players" : "goal"]: Number(size) };
  const setup = v.safeParse(setupSchema, { ...options.value, ...chosen, mode, seed: id.seed });
  if (!setup.success) throw new Error(`Simon Says has no mode “${id.mode}”.`);
  simonSaves.begin(setup.output, slot);
}
