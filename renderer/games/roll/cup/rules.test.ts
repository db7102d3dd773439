import * as v from "valibot";
import { expect, test } from "vitest";
import { range } from "../../../engine/rules/lists";
import { courseTimes } from "../course-times";
import { courseSetup } from "../courses";
import { afterRound, cupSchema, drawCourses, setupFor, standings, turnDue, withRun } from "./rules";

const cupFor = (count) => ({
  id: "a",
  seats: range(count).map((animal) => ({ face: { animal, colour: 0 }, hasRails: animal === 1 })),
  courses: ["t1-01", "t1-02", "t1-03"].map(courseSetup),
  runs: [],
  round: 0,
});

/** Takes each round's times by seat. Null skips a turn. */
function played(...rounds) {
  let cup = cupFor(rounds[0].length);
  for (const times of rounds) {
    for (let turn = turnDue(cup); turn; turn = turnDue(cup))
      cup = withRun(cup, turn, { time: times[turn.seat] ?? undefined, moves: [] });
    cup = afterRound(cup);
  }
  return cup;
}

const tableOf = (cup) =>
  standings(cup, cup.round).map(({ rank, seat, points }) => `${rank}. ${"ABC"[seat]} ${points}`);

test.each([
  [
    "a point for finishing, and one for each person beaten",
    [[900, 700, 800]],
    ["1. B 3", "2. C 2", "3. A 1"],
  ],
  ["equal times share", [[700, 700, 800]], ["1. A 3", "1. B 3", "3. C 1"]],
  ["a skipped turn earns nothing", [[null, 9000, 800]], ["1. C 3", "2. B 2", "3. A 0"]],
  [
    "level points go by time",
    [
      [700, 800],
      [900, 750],
    ],
    ["1. B 3", "2. A 3"],
  ],
  [
    "skipping saves no time",
    [
      [100, 800],
      [null, 900],
      [100, 800],
    ],
    ["1. B 4", "2. A 4"],
  ],
])("%s", (_, rounds, table) => {
  expect(tableOf(played(...rounds))).toEqual(table);
});

test("the first course goes by seat, the leader begins the next, and after three there is no turn", () => {
  expect(turnDue(cupFor(3))).toEqual({ cup: "a", round: 0, seat: 0 });
  expect(turnDue(played([9, 8, 7]))).toEqual({ cup: "a", round: 1, seat: 2 });
  const over = played([1, 2], [1, 2], [1, 2]);
  expect([turnDue(over), afterRound(over), v.is(cupSchema, over)]).toEqual([undefined, over, true]);
});

test("a turn counts once, in its own cup, and a round waits for everyone", () => {
  const [cup, run] = [cupFor(2), { time: 500, moves: [] }];
  const turn = turnDue(cup);
  const once = withRun(cup, turn, run);
  expect(once.runs).toHaveLength(1);
  expect(withRun(once, turn, run)).toBe(once);
  expect(withRun(cup, { ...turn, cup: "b" }, run)).toBe(cup);
  expect(afterRound(once)).toBe(once);
});

test("rails are part of the set-up of whoever has them", () => {
  expect([0, 1].map((seat) => setupFor(cupFor(2), { cup: "a", round: 1, seat }))).toMatchObject([
    { courseId: "t1-02", hasRails: false },
    { courseId: "t1-02", hasRails: true },
  ]);
});

test("a cup has three different short courses of the tour, and not always the same", () => {
  const draws = range(40).map((seed) => drawCourses(`${seed}`));
  for (const ids of draws) expect(new Set(ids).size).toBe(3);
  for (const id of draws.flat()) expect(courseTimes.get(id).medalTimes.silver).toBeLessThanOrEqual(5500);
  expect(new Set(draws.map(String)).size).toBeGreaterThan(5);
});
