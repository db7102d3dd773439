import { range } from "../rules/lists";
import { bitOf, type DailyHistory, dayOf, daysBefore } from "./daily-history";

export type Stamp = "on-time" | "late";

/** Of a month such as "2026-12". */
export function datesOf(month: string): string[] {
  const [year = 0, number = 0] = month.split("-").map(Number);
  return range(new Date(Date.UTC(year, number, 0)).getUTCDate()).map(
    (day) => `${month}-${String(day + 1).padStart(2, "0")}`,
  );
}

export function monthAfter(month: string, months: number): string {
  const [year = 0, number = 0] = month.split("-").map(Number);
  return new Date(Date.UTC(year, number - 1 + months)).toISOString().slice(0, 7);
}

export function stampOn({ stamps }: DailyHistory, date: string, key: string): Stamp | undefined {
  const [onTime = 0, late = 0] = stamps[date.slice(0, 7)]?.[key] ?? [];
  return onTime & bitOf(date) ? "on-time" : late & bitOf(date) ? "late" : undefined;
}

/** Days played before version 2 have no stamps, and are known only from the runs. */
export function wasPlayed({ stamps, runs }: DailyHistory, date: string): boolean {
  const day = dayOf(date);
  return (
    Object.values(stamps[date.slice(0, 7)] ?? {}).some(([onTime, late]) => (onTime | late) & bitOf(date)) ||
    runs.some(([first, last]) => first <= day && day <= last)
  );
}

export function shareOfMonth(history: DailyHistory, month: string): number {
  const dates = datesOf(month);
  return dates.filter((date) => wasPlayed(history, date)).length / dates.length;
}

/** Those with a stamp, and the first whole month of each run. */
export function monthsPlayed({ stamps, runs }: DailyHistory): string[] {
  const starts = runs.map(([first]) => monthAfter(daysBefore("1970-01-01", 1 - first).slice(0, 7), 1));
  return [...new Set([...Object.keys(stamps), ...starts])];
}

export function mostStampsInADay({ stamps }: DailyHistory): number {
  const counts = Object.values(stamps).flatMap((month) =>
    range(31).map(
      (day) => Object.values(month).filter(([onTime, late]) => (onTime | late) & (1 << day)).length,
    ),
  );
  return Math.max(0, ...new Set(counts));
}
