import type { Purpose } from "../attempts/purpose";
import type { SaveReader } from "../saves/format";

export interface Outcome {
  won: boolean;
  /** Moves, guesses, level or lead; absent if nothing was completed. */
  score?: number;
}

/** How the scores of a mode compare. */
export interface Ranking {
  lowerIsBetter?: boolean;
  /** Whether it hides a code or a sequence, which its ID gives away. */
  hasSecret?: boolean;
  /** Where players compare by progress and not by their best game: how far one has got, and that in words. */
  tally?: { of(read: SaveReader): number; describe(count: number): string };
}

export interface Recording<Setup, Move> {
  setup: Setup;
  moves: Move[];
}

/** One player's part in an ending. Without an owner it is that of whoever is playing. */
export interface PlayerResult<Setup, Move> {
  owner?: string;
  result: Result<Setup, Move>;
}

/** What an ending makes. Records, replays, the daily and a game's own progress are all worked out from it. */
export interface Result<Setup = unknown, Move = unknown> extends Outcome, Recording<Setup, Move> {
  mode: string;
  purpose: Purpose;
  hinted: boolean;
  /** Helped play makes progress of its own, and takes no best from anyone. */
  helped: boolean;
  /** A secret that was opened by its ID. */
  mayBeKnown: boolean;
  notes?: string[];
  timeMs: number;
  /** If a loss was undone, the attempt is already counted as played, with this much time. */
  countedTimeMs?: number;
}
