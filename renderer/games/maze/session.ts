import type { Direction } from "../../engine/direction";
import type { GameRules, Session } from "../../engine/session";
import { type MazeState, play, start } from "./rules/game";
import type { MazeSetup } from "./rules/setup";

export type MazeSession = Session<MazeSetup, MazeState, Direction>;

export const mazeRules: GameRules<MazeSetup, MazeState, Direction> = {
  start,
  play,
  // Levels differ in length, so the score is the moves over par.
  result({ outcome, movesUsed }, { mode, par }) {
    if (outcome === "playing") return undefined;
    const won = outcome === "solved";
    return { mode, won, score: won ? Math.max(0, movesUsed - (par ?? 0)) : undefined, lowerIsBetter: true };
  },
};
