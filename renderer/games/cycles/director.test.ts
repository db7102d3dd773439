import { beforeEach, expect, test, vi } from "vitest";
import { mute, tableFor } from "../../../tests/support/arcade";
import { memoryHost } from "../../../tests/support/saves";
import { MoveLog } from "../../engine/move-log";
import { loadSaves } from "../../engine/players";
import { CyclesDirector } from "./director";
import { cycles } from "./index";
import { cyclesRules } from "./rules/match";
import { readSetup } from "./rules/setup";

beforeEach(() => loadSaves(memoryHost()));

function sitDown(rules = cyclesRules) {
  const attempt = tableFor(cycles, rules).enter(readSetup("classic-small-slow-open-1-person-person", "a"));
  const scene = mute({ toBoard: (direction) => direction });
  const director = new CyclesDirector(attempt, { scene, sounds: mute(), plan: async () => undefined });
  const leave = director.run();
  const runUntil = (phase) => {
    while (director.phase.value !== phase) director.frame(1000 / 60);
  };
  return { attempt, director, leave, runUntil };
}

test("a round is saved without being played again, and its log gives the same match", () => {
  const replay = vi.fn(cyclesRules.play);
  const { attempt, director, runUntil } = sitDown({ ...cyclesRules, play: replay });
  runUntil("racing");
  director.press("down-1");
  runUntil("over");
  expect([director.status.value, replay.mock.calls.length]).toEqual(["Cyan wins the match, 1 to 0", 0]);
  expect(new MoveLog(cyclesRules, attempt.setup, attempt.log.moves).state).toEqual(attempt.state);
});

test("leaving mid-round keeps every tick", () => {
  const { director, leave, runUntil } = sitDown();
  runUntil("racing");
  director.frame(1000);
  leave();
  expect([sitDown().attempt.state.round.tick, cycles.attempts()[0].timeMs]).toEqual([50, 1000]);
});
