import * as v from "valibot";
import { shortText, wholeNumber } from "../saves/format";
import type { Ranking, Result } from "./result";

const recentLimit = 60;
/** Times in hundredths never repeat, and counting each would grow for ever. */
const largestSpreadScore = 100;

export const modeRecordSchema = v.object({
  played: wholeNumber,
  won: wholeNumber,
  best: v.optional(v.object({ score: wholeNumber, won: v.boolean() })),
  bestTimeMs: v.optional(wholeNumber),
  totalTimeMs: wholeNumber,
  recent: v.array(wholeNumber),
  /** How often each score came up. */
  spread: v.record(shortText, wholeNumber),
});

export type ModeRecord = v.InferOutput<typeof modeRecordSchema>;

export const emptyRecord: ModeRecord = { played: 0, won: 0, totalTimeMs: 0, recent: [], spread: {} };

function wasUnaided({ hinted, purpose }: Result, { hasSecret }: Ranking): boolean {
  return !hinted && !(hasSecret && purpose.kind === "shared");
}

/** A win outranks any loss. Of equal results, the first stays the best. */
export function isNewBest({ best }: ModeRecord, result: Result, ranking: Ranking): boolean {
  const { score, won } = result;
  if (score === undefined || !wasUnaided(result, ranking)) return false;
  if (!best) return true;
  if (won !== best.won) return won;
  return ranking.lowerIsBetter ? score < best.score : score > best.score;
}

/** Only totals and the latest scores are kept, so a record does not grow with the years. */
export function withResult(record: ModeRecord, result: Result, ranking: Ranking): ModeRecord {
  const { won, score, timeMs, countedTimeMs } = result;
  const totals = {
    ...record,
    played: record.played + Number(countedTimeMs === undefined),
    won: record.won + Number(won),
    bestTimeMs:
      won && wasUnaided(result, ranking) ? Math.min(record.bestTimeMs ?? timeMs, timeMs) : record.bestTimeMs,
    totalTimeMs: record.totalTimeMs + Math.max(0, timeMs - (countedTimeMs ?? 0)),
  };
  if (score === undefined) return totals;
  return {
    ...totals,
    best: isNewBest(record, result, ranking) ? { score, won } : record.best,
    recent: [...record.recent, score].slice(-recentLimit),
    spread:
      score > largestSpreadScore
        ? record.spread
        : { ...record.spread, [score]: (record.spread[score] ?? 0) + 1 },
  };
}
