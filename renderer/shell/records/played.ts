import type { ModeRecord } from "../../engine/results/records";
import { type Game, playedEntriesOf, type RecordEntry } from "../../ui/game/contract";

export interface Played {
  game: Game;
  entry: RecordEntry;
  record: ModeRecord;
}

/** The most played first. */
export function playedIn(game: Game): Played[] {
  return playedEntriesOf(game)
    .map((entry): Played => ({ game, entry, record: game.recordOf(entry.key) }))
    .sort((a, b) => b.record.played - a.record.played);
}

/** Whether its latest scores make a line. Those of a ladder belong to different tasks, and do not compare. */
export function hasTrend({ entry, record: { recent } }: Played): boolean {
  return !entry.mode.tally && recent.length >= 3 && new Set(recent).size > 1;
}
