import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { range } from "../rules/lists";
import { daysBefore, emptyHistory, localDate, streakOf, withDailyResult } from "./daily-history";

afterEach(() => vi.unstubAllEnvs());

const played = (...dates) =>
  dates.reduce(
    (history, date) => withDailyResult(history, date, "code", { won: true, hinted: false }),
    emptyHistory,
  );

test("the date is the local one, also on the night the clocks change", () => {
  vi.stubEnv("TZ", "America/New_York");
  expect(
    ["2026-11-01T03:59Z", "2026-11-01T04:00Z", "2026-11-02T04:59Z"].map((time) => localDate(new Date(time))),
  ).toEqual(["2026-10-31", "2026-11-01", "2026-11-01"]);
  expect(daysBefore("2028-03-01", 1)).toBe("2028-02-29");
});

test("a streak lasts until a whole day is missed, and survives a flight either way", () => {
  const history = played("2026-12-30", "2026-12-31", "2027-01-01");
  expect(
    ["2026-12-31", "2027-01-01", "2027-01-02", "2027-01-03"].map((today) => streakOf(history, today)),
  ).toEqual([3, 3, 3, 0]);
  expect(streakOf(played("2026-12-30", "2027-01-01", "2026-12-31"), "2027-01-01")).toBe(3);
});

test("the order of days and playing twice change nothing", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(12)), (ages) => {
      const history = played(...ages.map((age) => daysBefore("2026-06-15", age)));
      const runs = range(13)
        .map((age) => (ages.includes(age) ? "x" : " "))
        .join("")
        .split(" ");
      expect([history.daysPlayed, history.longestStreak]).toEqual([
        new Set(ages).size,
        Math.max(...runs.map((run) => run.length)),
      ]);
    }),
  );
});

test("ten years of history are no larger than ten weeks, but for 40 characters of stamps a month", () => {
  const [weeks, years] = [35, 1826].map((days) =>
    played(...range(days).map((day) => daysBefore("2026-01-01", -2 * day))),
  );
  const sizeOf = (data) => JSON.stringify(data).length;
  expect(sizeOf({ ...years, stamps: {} })).toBeLessThan(sizeOf({ ...weeks, stamps: {} }) + 10);
  expect(sizeOf(years.stamps)).toBeLessThan(120 * 40);
});
