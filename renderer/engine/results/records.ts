import * as v from "valibot";
import { shortText, wholeNumber } from "../saves/format";
import type { Ranking, Result } from "./result";

const recentLimit = 60;
/** Times in hundredths never repeat, and counting each would grow for ever. */
const largestSpreadScore = 100;

const bestSchema = v.object({ score: wholeNumber, won: v.boolean() });

export const modeRecordSchema = v.object({
  played: wholeNumber,
  won: wholeNumber,
  /** How many of those wins were of a secret opened by its ID. */
  wonById: v.optional(wholeNumber),
  best: v.optional(bestSchema),
  /** The daily that set the best, if one did. */
  bestDaily: v.optional(v.object({ date: shortText, key: shortText })),
  /** The best of helped play, which is compared with nobody's. */
  helpedBest: v.optional(bestSchema),
  bestTimeMs: v.optional(wholeNumber),
  totalTimeMs: wholeNumber,
  /** The latest scores that could have been a best. */
  recent: v.array(wholeNumber),
  /** How often each such score came up. */
  spread: v.record(shortText, wholeNumber),
});

export type ModeRecord = v.InferOutput<typeof modeRecordSchema>;

export const emptyRecord: ModeRecord = { played: 0, won: 0, totalTimeMs: 0, recent: [], spread: {} };

function wasUnaided({ hinted, helped, mayBeKnown }: Result): boolean {
  return !hinted && !helped && !mayBeKnown;
}

/** A win outranks any loss. Of equal results, the first stays the best. */
function beats({ score, won }: Result, best: ModeRecord["best"], { lowerIsBetter }: Ranking): boolean {
  if (score === undefined || !best) return score !== undefined;
  if (won !== best.won) return won;
  return lowerIsBetter ? score < best.score : score > best.score;
}

export function isNewBest({ best }: ModeRecord, result: Result, ranking: Ranking): boolean {
  return wasUnaided(result) && beats(result, best, ranking);
}

/** Only totals and the latest scores are kept, so a record does not grow with the years. */
export function withResult(
  record: ModeRecord,
  result: Result,
  ranking: Ranking,
  daily: ModeRecord["bestDaily"],
): ModeRecord {
  const { won, score, timeMs, countedTimeMs, hinted, mayBeKnown } = result;
  const totals = {
    ...record,
    played: record.played + Number(countedTimeMs === undefined),
    won: record.won + Number(won),
    ...(won && mayBeKnown && { wonById: (record.wonById ?? 0) + 1 }),
    ...(won && wasUnaided(result) && { bestTimeMs: Math.min(record.bestTimeMs ?? timeMs, timeMs) }),
    totalTimeMs: record.totalTimeMs + Math.max(0, timeMs - (countedTimeMs ?? 0)),
  };
  if (score === undefined || hinted || mayBeKnown) return totals;
  if (result.helped)
    return beats(result, record.helpedBest, ranking) ? { ...totals, helpedBest: { score, won } } : totals;
  return {
    ...totals,
    ...(beats(result, record.best, ranking) && { best: { score, won }, bestDaily: daily }),
    recent: [...record.recent, score].slice(-recentLimit),
    spread:
      score > largestSpreadScore
        ? record.spread
        : { ...record.spread, [score]: (record.spread[score] ?? 0) + 1 },
  };
}

/** The wins that earn something. */
export function winsEarned({ won, wonById = 0 }: ModeRecord): number {
  return won - wonById;
}
