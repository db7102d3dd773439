import * as v from "valibot";
import { range, sum } from "../rules/lists";
import { isTable } from "../saves/entries";
import { migration, shortText, wholeNumber } from "../saves/format";

const resultSchema = v.object({
  won: v.boolean(),
  score: v.optional(wholeNumber),
  hinted: v.boolean(),
  helped: v.optional(v.boolean()),
});
export type DailyResult = v.InferOutput<typeof resultSchema>;

export const historySchema = v.object({
  /** By month, then by daily: one bit for each day on which it was played on time, and the same for late. */
  stamps: v.record(shortText, v.record(shortText, v.tuple([wholeNumber, wholeNumber]))),
  /** By date, then by daily, for the latest days only. */
  results: v.record(v.pipe(v.string(), v.isoDate()), v.record(shortText, resultSchema)),
  /** The latest runs of days played, as first and last day since 1970. */
  runs: v.array(v.tuple([v.number(), v.number()])),
  longestStreak: wholeNumber,
  daysPlayed: wholeNumber,
});
export type DailyHistory = v.InferOutput<typeof historySchema>;

export const emptyHistory: DailyHistory = {
  stamps: {},
  results: {},
  runs: [],
  longestStreak: 0,
  daysPlayed: 0,
};

const dayMs = 86_400_000;
const kept = { days: 14, runs: 30 };

/** Dates are counted on the calendar, so a day of 23 or 25 hours is still one day. */
export const dayOf = (date: string): number => Date.parse(date) / dayMs;
export const bitOf = (date: string): number => 1 << (Number(date.slice(8)) - 1);

function withStamp(
  stamps: DailyHistory["stamps"],
  date: string,
  key: string,
  isLate: boolean,
): DailyHistory["stamps"] {
  const month = date.slice(0, 7);
  const [onTime = 0, late = 0] = stamps[month]?.[key] ?? [];
  return {
    ...stamps,
    [month]: {
      ...stamps[month],
      [key]: isLate ? [onTime, late | bitOf(date)] : [onTime | bitOf(date), late],
    },
  };
}

const entriesIn = (table: unknown): [string, unknown][] => (isTable(table) ? Object.entries(table) : []);

/** Version 1 had no stamps, but its latest results show some. */
export const historyFromVersion1 = migration(v.record(v.string(), v.unknown()), (old) => ({
  ...old,
  stamps: entriesIn(old.results)
    .flatMap(([date, results]) => entriesIn(results).map(([key]) => [date, key] as const))
    .reduce((stamps, [date, key]) => withStamp(stamps, date, key, false), {}),
}));

/** The stamps show which days were played on time, so a damaged history gets its streaks back from them. */
export function withStampedDays(history: DailyHistory): DailyHistory {
  const stamped = Object.entries(history.stamps).flatMap(([month, dailies]) =>
    range(31)
      .filter((day) => Object.values(dailies).some(([onTime]) => onTime & (1 << day)))
      .map((day) => dayOf(`${month}-01`) + day)
      .filter(Number.isFinite),
  );
  const spans = [...history.runs, ...stamped.map((day) => [day, day] as const)].sort(([a], [b]) => a - b);
  const runs: DailyHistory["runs"] = [];
  for (const [first, last] of spans) {
    const latest = runs.at(-1);
    if (latest && first <= latest[1] + 1) latest[1] = Math.max(latest[1], last);
    else runs.push([first, last]);
  }
  const lengths = runs.map(([first, last]) => last - first + 1);
  return {
    ...history,
    runs: runs.slice(-kept.runs),
    longestStreak: Math.max(history.longestStreak, ...lengths),
    daysPlayed: Math.max(history.daysPlayed, sum(lengths)),
  };
}

export function localDate(now: Date): string {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

export function daysBefore(date: string, days: number): string {
  return new Date((dayOf(date) - days) * dayMs).toISOString().slice(0, 10);
}

/** A result belongs to the date of its game, whenever it was finished. Days may arrive in any order. A late one leaves the streak alone. */
export function withDailyResult(
  history: DailyHistory,
  date: string,
  key: string,
  result: DailyResult,
  isLate = false,
): DailyHistory {
  const day = dayOf(date);
  const touches = ([first, last]: [number, number]): boolean => first - 1 <= day && day <= last + 1;
  const joined = history.runs.filter(touches);
  const run: [number, number] = [Math.min(day, ...joined.flat()), Math.max(day, ...joined.flat())];
  const otherDays = Object.entries(history.results)
    .filter(([other]) => other !== date)
    .sort(([a], [b]) => a.localeCompare(b));
  const stamped = {
    stamps: withStamp(history.stamps, date, key, isLate),
    results: Object.fromEntries([
      ...otherDays.slice(1 - kept.days),
      [date, { ...history.results[date], [key]: result }],
    ]),
  };
  if (isLate) return { ...history, ...stamped };
  return {
    ...stamped,
    runs: [...history.runs.filter((each) => !touches(each)), run].slice(-kept.runs),
    longestStreak: Math.max(history.longestStreak, run[1] - run[0] + 1),
    daysPlayed: history.daysPlayed + Number(!joined.some(([first, last]) => first <= day && day <= last)),
  };
}

/** A streak lasts until a whole day has been missed. After a flight west, it may end tomorrow. */
export function streakOf({ runs }: DailyHistory, today: string): number {
  const day = dayOf(today);
  return Math.max(
    0,
    ...runs
      .filter(([first, last]) => first <= day + 1 && last >= day - 1)
      .map(([first, last]) => last - first + 1),
  );
}
