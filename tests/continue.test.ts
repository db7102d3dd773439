import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { loadSaves } from "../renderer/engine/players/players";
import { range } from "../renderer/engine/rules/lists";
import { TickRecorder } from "../renderer/engine/rules/tick-recorder";
import { maze } from "../renderer/games/maze";
import { campaignSetup } from "../renderer/games/maze/campaign";
import { mazeRules } from "../renderer/games/maze/rules/game";
import { roll } from "../renderer/games/roll";
import { courseSetup } from "../renderer/games/roll/courses";
import { rollRules } from "../renderer/games/roll/rules/game";
import { inputKinds, inputOf } from "../renderer/games/roll/rules/tilt-input";
import { unfinishedAt, unfinishedIn } from "../renderer/ui/game/contract";
import { tableFor } from "./support/arcade";
import { memoryHost } from "./support/saves";

beforeEach(() => loadSaves(memoryHost()));
afterEach(() => vi.useRealTimers());

const namesIn = (game) => unfinishedIn(game).map(({ name }) => name);

function rollASecond(setup, purpose?) {
  const attempt = tableFor(roll, rollRules).enter(setup, purpose);
  const recorder = new TickRecorder(inputKinds);
  for (const step of range(120)) recorder.record(step === 0 ? [inputOf({ x: 5, y: 0 })] : []);
  expect(attempt.play(recorder.take())).toBe(true);
  return attempt;
}

test("Continue follows the order of play, whatever the date was", () => {
  vi.setSystemTime("2040-01-01");
  rollASecond(courseSetup("1-01"));
  vi.setSystemTime("2026-01-01");
  rollASecond(courseSetup("1-02"));
  expect([namesIn(roll), namesIn(maze)]).toEqual([["Slalom", "Down the lane"], []]);
});

test("a run at 0.0, a run put back to 0.0 and a test from the editor are not there to continue", () => {
  rollASecond(courseSetup("1-01"));
  rollASecond(courseSetup("1-02")).rewind();
  rollASecond(courseSetup("1-03"), { kind: "test" });
  tableFor(roll, rollRules).enter(courseSetup("1-04"));
  expect(namesIn(roll)).toEqual(["Down the lane"]);
});

test("a puzzle that has only been thought about can be continued", () => {
  const table = tableFor(maze, mazeRules);
  table.enter(campaignSetup("1-01"));
  table.clock.pass(5000);
  table.leave();
  expect(namesIn(maze)).toHaveLength(1);
});

test("a course is not under way because its daily is, or an own course of the same name", () => {
  const { courseId, ...slalom } = courseSetup("1-02");
  rollASecond({ ...slalom, mode: "board", origin: "mine" });
  rollASecond(courseSetup(courseId), { kind: "daily", date: "2026-12-25" });
  expect([namesIn(roll), unfinishedAt(roll, courseId)]).toEqual([["Slalom", "Slalom"], undefined]);
  rollASecond(courseSetup(courseId));
  expect(unfinishedAt(roll, courseId).purpose).toEqual({ kind: "play" });
});
