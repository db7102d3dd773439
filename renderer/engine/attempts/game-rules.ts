import type { GameId } from "../ids/game-id";
import type { Outcome, Ranking, Recording, Result, PlayerResult } from "../results/result";
import type { Trophy } from "../results/trophies";
import { MoveLog, type Rules } from "../rules/move-log";
import type { OwnerSaves } from "../saves/store";
import type { GameFormats } from "./formats";

/** A game's rules, with what attempts and results need to know of them. */
export interface GameRules<Setup, State, Move> extends Rules<Setup, State, Move> {
  /** Undefined while the game goes on. */
  outcome(state: State): Outcome | undefined;
  /** Whether the player has done anything yet, in a game where time makes moves too. */
  hasBegun?(state: State): boolean;
  /** The score that a run keeps if it is given up here. */
  scoreSoFar?(state: State): number | undefined;
  /** A game with ticks counts them, and needs no clock. */
  durationMs?(move: Move): number;
}

/** How a recorded game ended. One that was given up is a loss, with any score that it had reached. */
export function outcomeOf<Setup, State, Move>(
  rules: GameRules<Setup, State, Move>,
  { setup, moves }: Recording<Setup, Move>,
): Outcome {
  const { state } = new MoveLog(rules, setup, moves);
  return rules.outcome(state) ?? { won: false, score: rules.scoreSoFar?.(state) };
}

/** What a set-up is, to the rest of the arcade. */
export interface Identity {
  /** The mode whose records it counts in. */
  mode: string;
  /** Levels whose scores do not compare keep their records and replays under a key of their own. */
  record?: string;
  /** Whether the set-up gives help, such as stabilisers. */
  isHelped?: boolean;
  /** The game's own screen that sets such a game up, where its ID is not enough. */
  screen?: string;
  /** Its game ID, without the game. */
  id: Omit<GameId, "game">;
  /** Each place holds one game under way. It is the mode, unless levels have places of their own. */
  place?: string;
  /** What to call it among the games under way, if not by its mode. */
  name?: string;
  /** A person made this set-up, and it is kept nowhere else. It is therefore under way before its first move. */
  isHandmade?: boolean;
}

/** All that the engine needs to keep a game's attempts and results. */
export interface Bookkeeping<Setup, State, Move> {
  id: string;
  modes: readonly (Ranking & { id: string })[];
  formats: GameFormats<Setup, Move>;
  identify(setup: Setup): Identity;
  /** Whether the setting of game speed makes it easier. */
  isTimed?: boolean;
  trophies?: readonly Trophy<Setup, State, Move>[];
  /** For a game of several people: each player's own result. A guest has none. */
  playerResultsOf?(result: Result<Setup, Move>, state: State): PlayerResult<Setup, Move>[];
  /** Adds a result to the game's own saves, such as stars, in one write with the records. One that `mayBeKnown` never comes here. */
  onResult?(result: Result<Setup, Move>, saves: OwnerSaves, state: State): void;
}
