import { beforeEach, expect, test } from "vitest";
import { mute, tableFor } from "../../../tests/support/arcade";
import { memoryHost } from "../../../tests/support/saves";
import { loadSaves } from "../../engine/players";
import { SimonDirector } from "./director";
import { simon } from "./index";
import { statusOf } from "./narration";
import { simonRules } from "./rules/game";
import { readSetup } from "./rules/game-id";
import { options } from "./saves";

beforeEach(() => loadSaves(memoryHost()));

function sitDown(mode) {
  const { enter, clock } = tableFor(simon, simonRules);
  const attempt = enter(readSetup(mode, "a", options.value));
  const director = new SimonDirector(attempt, { scene: mute(), sounds: mute(), clock, startAgain() {} });
  director.run();
  const status = () => statusOf(director.shown.value);
  const until = (isSo) => {
    for (let waitedMs = 0; !isSo(); waitedMs += 5) {
      expect(waitedMs).toBeLessThan(60_000);
      clock.pass(5);
    }
  };
  return { attempt, director, clock, status, until };
}

test("1978 is won by repeating what lights up", () => {
  const { director, status, until } = sitDown("1978-8");
  for (let level = 1; level <= 8; level++) {
    until(() => status() === `Level ${level}. Watch`);
    const seen = [];
    const stop = director.lit.subscribe((pads) => seen.push(...pads));
    until(() => status().endsWith("Your turn"));
    stop();
    for (const pad of seen) director.pressPad(pad);
  }
  until(() => director.canRestart.value);
  expect([status(), simon.best()]).toEqual(["Level 8. You win", "1978: level 8"]);
});

test("no time runs out on Pause", () => {
  const { attempt, clock, status, until } = sitDown("1978-8");
  until(() => status().endsWith("Your turn"));
  attempt.paused.value = true;
  clock.pass(60_000);
  expect(attempt.outcome).toBeUndefined();
  attempt.paused.value = false;
  clock.pass(60_000);
  expect(attempt.outcome).toEqual({ won: false });
});
