import * as v from "valibot";
import type { GameId } from "../../engine/game-id";
import type { GameRules, Session } from "../../engine/session";
import { type CodeSetup, type CodeState, play, setupSchema, start } from "./rules/game";
import { codeSaves } from "./saves";

export type CodeSession = Session<CodeSetup, CodeState, string>;

export const codeRules: GameRules<CodeSetup, CodeState, string> = {
  start,
  play,
  result({ mode, outcome, rows }) {
    const won = outcome === "won";
    return outcome === "playing"
      ? undefined
      : { mode, won, score: won ? rows.length : undefined, lowerIsBetter: true };
  },
};

export function begin({ mode, seed }: GameId, slot?: string): void {
  const setup = { mode, seed };
  if (!v.is(setupSchema, setup)) throw new Error(`Solve the Code has no mode “${mode}”.`);
  codeSaves.begin(setup, slot);
}
