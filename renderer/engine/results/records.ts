import * as v from "valibot";
import { count, shortText } from "../saves/format";

export interface Result {
  mode: string;
  won: boolean;
  /** Moves, guesses, level or lead; absent if the game ended without one. */
  score?: number;
  lowerIsBetter?: boolean;
}

const recentLimit = 60;

export const modeRecordSchema = v.object({
  played: count,
  won: count,
  best: v.optional(count),
  bestTimeMs: v.optional(count),
  totalTimeMs: count,
  recent: v.array(count),
  /** How often each score came up. */
  spread: v.record(shortText, count),
});
export type ModeRecord = v.InferOutput<typeof modeRecordSchema>;

export const emptyRecord: ModeRecord = { played: 0, won: 0, totalTimeMs: 0, recent: [], spread: {} };

/** A hinted game is counted, but sets no best. */
export function isBest(record: ModeRecord, { score, lowerIsBetter }: Result, hinted: boolean): boolean {
  if (score === undefined || hinted) return false;
  return record.best === undefined || (lowerIsBetter ? score < record.best : score > record.best);
}

/** Only totals and the latest scores are kept, so a record does not grow with the years. */
export function withResult(record: ModeRecord, result: Result, timeMs: number, hinted: boolean): ModeRecord {
  const { won, score } = result;
  return {
    played: record.played + 1,
    won: record.won + Number(won),
    best: isBest(record, result, hinted) ? score : record.best,
    bestTimeMs: won && !hinted ? Math.min(record.bestTimeMs ?? timeMs, timeMs) : record.bestTimeMs,
    totalTimeMs: record.totalTimeMs + timeMs,
    recent: score === undefined ? record.recent : [...record.recent, score].slice(-recentLimit),
    spread:
      score === undefined ? record.spread : { ...record.spread, [score]: (record.spread[score] ?? 0) + 1 },
  };
}
