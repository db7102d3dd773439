import { expect, test } from "vitest";
import { range } from "../../../engine/rules/lists";
import { lcdLines } from "../narration";
import { drawSequence, play, start } from "./game";
import { simonModes } from "./modes";
import { lightsOf, playbackOf, redFlashDelayMs, rightPad } from "./timing";

const begun = (mode, more = {}) => start({ mode, seed: "a", goal: 8, players: 3, ...more });
const padsOf = ({ sequence }) => sequence.flatMap(({ pads }) => pads);
const after = (state, ...moves) => moves.reduce(play, state);
const afterRounds = (state, rounds) =>
  range(rounds).reduce((now) => after(now, "shown", ...padsOf(now)), state);

test("Classic shows only the new colour and never ends", () => {
  const state = afterRounds(begun("classic"), 40);
  expect(state.phase).toBe("watch");
  expect(playbackOf(state)).toMatchObject([state.sequence[40]]);
});

test("the circuit board starts on C, shows everything at its own pace, and is won at ten", () => {
  expect(play(begun("board"), 0)).toBeUndefined();
  const third = afterRounds(play(begun("board"), 1), 2);
  expect(playbackOf(third).map(({ atMs, forMs }) => [atMs, forMs])).toEqual([
    [250, 500],
    [1000, 500],
    [1750, 500],
  ]);
  expect(lcdLines(after(third, "shown", ...padsOf(third).slice(0, 2)))).toEqual(["Round 3    Press", "**"]);
  expect(afterRounds(third, 7).phase).toBe("watch");
  expect(lcdLines(afterRounds(third, 8))[0]).toContain(":)");
  expect(new Set(drawSequence(third.setup, 200))).toEqual(new Set([0, 1, 2]));
});

test("1978 speeds up, times out, and is won at its goal", () => {
  expect([5, 6, 13, 14].map((length) => lightsOf("1978", range(length))[0].forMs)).toEqual([
    420, 320, 320, 220,
  ]);
  expect(after(begun("1978"), "shown", "timeout").phase).toBe("lost");
  for (const goal of [8, 14, 20, 31]) expect(afterRounds(begun("1978", { goal }), goal).phase).toBe("won");
});

test("in Party each adds a step, a mistake puts a player out, and the last one wins", () => {
  const [first] = padsOf(begun("party"));
  const second = after(begun("party"), "ready", "shown", first, 3);
  expect(second).toMatchObject({ player: 1, sequence: [{ pads: [first] }, { pads: [3] }] });
  const third = after(second, "ready", "shown", first, 0);
  expect(third).toMatchObject({ player: 2, playersIn: [0, 2], missed: 3 });
  expect(after(third, "ready", "shown", first, 0)).toMatchObject({ phase: "won", player: 0 });
});

test("no press counts before the start, during playback or after the end", () => {
  const watching = begun("classic");
  const lost = after(watching, "shown", (padsOf(watching)[0] + 1) % 4);
  for (const state of [begun("party"), watching, lost])
    expect(range(4).map((pad) => play(state, pad))).toEqual(range(4).map(() => undefined));
});

test("a pause starts the round again", () => {
  const state = afterRounds(begun("classic"), 2);
  expect(after(state, "shown", padsOf(state)[0], "again")).toEqual(state);
});

test.each(simonModes)("%s never flashes more than three times in a second", (mode) => {
  for (const length of range(40)) {
    const lights = playbackOf({ setup: { mode }, sequence: range(length + 1) });
    const last = lights.at(-1);
    // The worst case: a mistake at the first possible moment.
    const redMs = last.atMs + last.forMs + redFlashDelayMs(last.forMs);
    const flashes = [...lights.map(({ atMs }) => atMs), redMs, redMs + rightPad.afterMs];
    for (const [index, atMs] of flashes.slice(3).entries())
      expect(atMs - flashes[index]).toBeGreaterThan(1000);
    for (const [index, { atMs }] of lights.slice(1).entries())
      expect(atMs - lights[index].atMs - lights[index].forMs).toBeGreaterThanOrEqual(50);
  }
});

test("a seed keeps its sequence", () => {
  expect(drawSequence(begun("classic").setup, 12).join("")).toMatchInlineSnapshot(`"103122303001"`);
});
