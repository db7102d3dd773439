import { beforeEach, describe, expect, test, vi } from "vitest";
import { loadSaves } from "../renderer/engine/players/players";
import { datesOf, shareOfMonth, stampOn } from "../renderer/engine/results/calendar";
import { daily } from "../renderer/engine/results/daily";
import { streakOf } from "../renderer/engine/results/daily-history";
import { unwrap } from "../renderer/engine/saves/format";
import { code } from "../renderer/games/code";
import { codeRules, setupFor } from "../renderer/games/code/rules/game";
import { playDaily } from "../renderer/shell/daily/dailies";
import { manualClock, playAll, tableFor } from "./support/arcade";
import { crackCode, dailyCode, dailyOn } from "./support/endings";
import { memoryHost } from "./support/saves";

const today = "2027-02-03";

beforeEach(() => loadSaves(memoryHost(new Map())));

describe("the calendar", () => {
  const stampsOn = (...dates) => dates.map((date) => stampOn(daily.value, date, "code"));

  test("a daily that is already stamped is practice", async () => {
    dailyCode("2027-02-01");
    const startById = vi.fn(async () => {});
    const game = { id: "code", attempts: () => [], startById };
    for (const date of ["2027-02-01", today]) await playDaily({ game, key: "code" }, date);
    expect(startById.mock.calls.map(([, purpose]) => purpose)).toEqual([
      { kind: "practice" },
      dailyOn(today),
    ]);
  });

  test.each([
    ["on its day", "on-time", ["1111"], 1],
    ["days later", "late", [], 0],
  ])("a daily opened on its day, with its first move %s, is %s", (_when, stamp, early, daysPlayed) => {
    let date = "2027-02-01";
    const table = tableFor(
      code,
      codeRules,
      manualClock(() => date),
    );
    const open = () => table.enter(setupFor({ mode: "classic", seed: "a" }), dailyOn("2027-02-01"));
    playAll(open(), early);
    date = "2027-02-04";
    open().play("2222");
    const attempt = open();
    attempt.play(attempt.state.secret);
    expect([...stampsOn("2027-02-01"), daily.value.daysPlayed]).toEqual([stamp, daysPlayed]);
    expect(attempt.state.rows).toHaveLength(early.length + 2);
  });

  test("a late daily is stamped late, and mends no streak", () => {
    for (const date of ["2027-02-01", today]) dailyCode(date);
    dailyCode("2027-02-02", { isLate: true });
    expect(stampsOn("2027-02-01", "2027-02-02", today, "2027-02-04")).toEqual([
      "on-time",
      "late",
      "on-time",
      undefined,
    ]);
    expect([streakOf(daily.value, today), daily.value.longestStreak]).toEqual([1, 1]);
  });

  test.each([
    ["2027-01", 31],
    ["2028-02", 29],
  ])("%s is full on its day %i, and its first stamp outlasts its result", (month, days) => {
    const shares = datesOf(month).map((date) => {
      dailyCode(date);
      return shareOfMonth(daily.value, month);
    });
    expect(shares.indexOf(1) + 1).toBe(days);
    expect([daily.value.results[`${month}-01`], ...stampsOn(`${month}-01`, `${month}-${days}`)]).toEqual([
      undefined,
      "on-time",
      "on-time",
    ]);
  });

  test("the riddle and the code are separate dailies of one day", () => {
    dailyCode(today);
    expect(stampOn(daily.value, today, "riddle")).toBeUndefined();
    crackCode("riddle-medium", 2, { seed: today, purpose: dailyOn(today, { key: "riddle" }) });
    expect(daily.value).toMatchObject({
      results: { [today]: { code: { score: 5 }, riddle: { score: 2 } } },
      daysPlayed: 1,
    });
  });

  test("the results of version 1 become stamps, and the rest is kept", () => {
    const result = { won: true, score: 3, hinted: false };
    const data = {
      results: { "2026-12-31": { code: result, maze: result }, "2027-01-01": { code: result } },
      runs: [[20_810, 20_819]],
      longestStreak: 12,
      daysPlayed: 40,
    };
    expect(unwrap(daily.format, { format: "daily", version: 1, data }).data).toEqual({
      ...data,
      stamps: { "2026-12": { code: [2 ** 30, 0], maze: [2 ** 30, 0] }, "2027-01": { code: [1, 0] } },
    });
  });
});
