import { beforeEach, expect, test } from "vitest";
import { mute, tableFor } from "../../../tests/support/arcade";
import { memoryHost } from "../../../tests/support/saves";
import { loadSaves } from "../../engine/players/players";
import { SimonDirector } from "./director";
import { simon } from "./index";
import { statusOf } from "./narration";
import { duePad, simonRules } from "./rules/game";
import { readSetup } from "./rules/game-id";
import { options, stars } from "./saves";

beforeEach(() => loadSaves(memoryHost()));

function sitDown(mode, best?, scene = mute(), isNewPlayer = false) {
  const { enter, clock, list } = tableFor(simon, simonRules);
  const attempt = enter(readSetup(mode, "a", options.value));
  const director = new SimonDirector(attempt, {
    scene,
    sounds: mute(),
    clock,
    best,
    isNewPlayer,
    startAgain() {},
  });
  const stop = director.run();
  const leave = () => {
    stop();
    list.giveUp(simon.attempts()[0].id);
  };
  const status = () => statusOf(director.shown.value);
  const until = (isSo) => {
    for (let waitedMs = 0; !isSo(); waitedMs += 5) {
      expect(waitedMs).toBeLessThan(60_000);
      clock.pass(5);
    }
  };
  return { attempt, director, clock, status, until, leave };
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

test.each([
  ["classic", [2200, 2200, 700]],
  ["1978-8", [2300, 800, 800]],
])("a new player of %s has time to look before the first light", (mode, waits) => {
  const { attempt, director, clock, status, until } = sitDown(mode, undefined, mute(), true);
  for (const [index, waitMs] of waits.entries()) {
    until(() => status() === `Level ${index + 1}. Watch`);
    const fromMs = clock.now();
    until(() => director.lit.value.length > 0);
    expect(clock.now() - fromMs).toBe(waitMs);
    until(() => status().endsWith("Your turn"));
    for (const { pads } of attempt.state.sequence) director.pressPad(pads[0]);
  }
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

test("a press counts from the middle of the last light, and is visibly refused before", () => {
  for (let afterMs = 0; afterMs < 450; afterMs += 20) {
    const { attempt, director, clock, status, until, leave } = sitDown("classic");
    until(() => director.lit.value.length > 0);
    clock.pass(afterMs);
    director.pressPad(attempt.state.sequence[0].pads[0]);
    const isRefused = director.refused.value !== undefined;
    clock.pass(900);
    expect([isRefused, status()], `${afterMs} ms`).toEqual(
      afterMs < 225 ? [true, "Level 1. Your turn"] : [false, "Level 2. Watch"],
    );
    leave();
  }
});

test("after a pause it says that the round starts again", () => {
  const { attempt, director, until } = sitDown("classic");
  until(() => attempt.state.phase === "turn");
  expect(director.isRepeat.value).toBe(false);
  attempt.paused.value = true;
  attempt.paused.value = false;
  expect(statusOf(director.shown.value, director.isRepeat.value)).toBe(
    "The round starts again. Level 1. Watch",
  );
});

test("the time left counts down, and a timeout is named as one", () => {
  const { director, status, until } = sitDown("1978-8");
  const seen = [];
  director.secondsLeft.subscribe((seconds) => seconds && seen.push(seconds));
  until(() => status().includes("Game over"));
  expect([seen, status()]).toEqual([[3, 2, 1], "Game over at level 1. Time ran out. It was Red."]);
});

test("in Party, a double click on the last pad does not add it as the new step", () => {
  const { attempt, director, clock, until } = sitDown("party-2");
  const [pad] = attempt.state.sequence[0].pads;
  director.ready();
  until(() => attempt.state.phase === "turn");
  for (const gapMs of [150, 400]) {
    director.pressPad(pad);
    expect(attempt.state.sequence).toEqual([{ pads: [pad] }]);
    clock.pass(gapMs);
  }
  director.pressPad(pad);
  expect(attempt.state.sequence).toEqual([{ pads: [pad] }, { pads: [pad] }]);
});

test("a slip in Starter shows the right animal, then sings the round again", () => {
  const { attempt, director, status, until } = sitDown("starter");
  const [pad] = attempt.state.sequence[0].pads;
  until(() => status().endsWith("Your turn"));
  director.pressPad((pad + 1) % 4);
  until(() => director.lit.value.includes(pad));
  expect(status()).toMatch(/^It was \w+\. 2 hearts left$/);
  until(() => status() === "Level 1. Your turn");
  expect(attempt.state.hearts).toBe(2);
});

test("a key stays with its place when the console turns, and hearts become stars", () => {
  const { attempt, director, status, until } = sitDown("challenge-3");
  director.ready();
  while (!attempt.outcome) {
    until(() => status().endsWith("Your turn") && attempt.state.phase === "turn");
    director.press(["green", "red", "yellow", "blue"][attempt.state.layout.indexOf(duePad(attempt.state))]);
  }
  expect(stars.value).toEqual({ 3: 3 });
});

test("milestones and passing the best are marked as they happen", () => {
  const { attempt, director, status, until } = sitDown("classic", 3);
  const feats = [1, 2, 3, 4, 5].map((level) => {
    until(() => status() === `Level ${level}. Your turn`);
    for (const { pads } of attempt.state.sequence) director.pressPad(pads[0]);
    until(() => status().endsWith("Watch"));
    return director.feat.value;
  });
  expect(feats).toEqual([undefined, undefined, "best", undefined, 5]);
});

test("the light round the console is told of each completed round", () => {
  const told = new Set();
  const scene = { setLit() {}, arrange() {}, showProgress: (completed) => told.add(completed) };
  const { attempt, director, status, until } = sitDown("classic", undefined, scene);
  until(() => status() === "Level 1. Your turn");
  expect([...told]).toEqual([0]);
  director.pressPad(duePad(attempt.state));
  until(() => status() === "Level 2. Your turn");
  expect([...told]).toEqual([0, 1]);
});

test("Party says who is out", () => {
  const { attempt, director, status, until } = sitDown("party-3");
  director.ready();
  until(() => attempt.state.phase === "turn");
  director.pressPad((duePad(attempt.state) + 1) % 4);
  expect(status()).toMatch(/^It was \w+\. Player 1 is out\. Pass to player 2$/);
});
