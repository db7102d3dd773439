import { expect, test } from "vitest";
import { hash } from "../../../engine/rules/random";
import { challenges, twists } from "./challenges";
import { duePad, play, simonRules, start } from "./game";
import { modeText, readSetup } from "./game-id";
import { flashSpacingMs } from "./modes";
import { playbackOf } from "./timing";

const begun = (mode, seed = "a") => start(readSetup(mode, seed, { goal: 8, players: 2 }));
const atTurn = (number) => ["ready", "shown"].reduce(play, begun(`challenge-${number}`));
const padsOf = ({ sequence }) => sequence.flatMap(({ pads }) => pads);

function statesOfWinning(first) {
  const states = [first];
  for (let state = first; state.phase !== "won"; states.push(state))
    state = play(state, { waiting: "ready", watch: "shown" }[state.phase] ?? duePad(state));
  return states;
}

test("24 challenges bring in each twist alone before any is mixed", () => {
  expect(challenges).toHaveLength(24);
  expect(new Set(challenges.slice(0, 12).map((each) => each.twists.join()))).toEqual(new Set(twists));
});

test("every challenge can be won, stays within the flashing limit, and keeps its steps", () => {
  const prints = challenges.map((_, index) => {
    const states = statesOfWinning(begun(`challenge-${index + 1}`));
    const lights = playbackOf(states.at(-1));
    expect(simonRules.outcome(states.at(-1))).toEqual({ won: true, score: index + 1 });
    expect(lights[1].atMs - lights[0].atMs).toBeGreaterThan(flashSpacingMs);
    return states.map(({ layout, sequence }) => [layout, sequence]);
  });
  expect(hash(JSON.stringify(prints))).toMatchInlineSnapshot(`490709544`);
});

test("backwards wants the last light first", () => {
  const state = atTurn(2);
  expect(padsOf(state).reverse().reduce(play, state)).toMatchObject({ phase: "watch", hearts: 3 });
});

test("a turn moves every colour a quarter clockwise, and a swap moves two", () => {
  expect(atTurn(3).layout).toEqual([2, 0, 3, 1]);
  expect(atTurn(7).layout.filter((pad, place) => pad !== place)).toHaveLength(2);
});

test("a crossed step is left out", () => {
  const state = atTurn(5);
  const [first, , third] = padsOf(state);
  expect(state.sequence[1].isCrossed).toBe(true);
  expect([first, third].reduce(play, state)).toMatchObject({ phase: "watch", hearts: 3 });
});

test("a pair counts in either order, and its first half only once", () => {
  const state = atTurn(9);
  const [one, other] = state.sequence[0].pads;
  expect(
    [
      [one, other],
      [other, one],
    ].map((pads) => pads.reduce(play, state).position),
  ).toEqual([1, 1]);
  expect(play(play(state, one), one)).toBeUndefined();
});

test("in Starter a slip costs a heart and plays the round again, and the third ends the game", () => {
  const slip = (state) => play(play(state, "shown"), (duePad(state) + 1) % 4);
  const once = slip(begun("starter"));
  expect(play(once, "ready")).toMatchObject({ phase: "watch", hearts: 2, sequence: once.sequence });
  expect(slip(play(slip(play(once, "ready")), "ready")).phase).toBe("lost");
  expect(statesOfWinning(begun("starter")).at(-1).sequence).toHaveLength(5);
});

test("IDs name a goal or a task, and there is no task 25", () => {
  expect(["starter", "starter-7", "challenge-24"].map((mode) => modeText(begun(mode).setup))).toEqual([
    "starter-5",
    "starter-7",
    "challenge-24",
  ]);
  expect(readSetup("challenge-25", "a", { goal: 8, players: 2 })).toBeUndefined();
});
