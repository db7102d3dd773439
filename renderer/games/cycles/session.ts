import type { GameId } from "../../engine/game-id";
import type { GameRules, Session } from "../../engine/session";
import { type Match, play, start, type Stretch } from "./rules/match";
import { type CyclesSetup, readSetup } from "./rules/setup";
import { cyclesSaves } from "./saves";

export type CyclesSession = Session<CyclesSetup, Match, Stretch>;

export const cyclesRules: GameRules<CyclesSetup, Match, Stretch> = {
  start,
  play,
  // The records are those of the first person, whose profile this is.
  result({ winner, scores }, { mode, seats, target }) {
    if (winner === undefined) return undefined;
    // A match of computers alone is kept apart, where no screen counts it.
    if (!seats.includes("person")) return { mode: "watched", won: false };
    const won = winner === seats.indexOf("person");
    return {
      mode,
      won,
      score: won ? target - Math.max(...scores.filter((_score, seat) => seat !== winner)) : undefined,
    };
  },
};

export function begin({ mode, seed }: GameId, slot?: string): void {
  const setup = readSetup(mode, seed);
  if (!setup) throw new Error(`Light Cycles has no mode “${mode}”.`);
  cyclesSaves.begin(setup, slot);
}
