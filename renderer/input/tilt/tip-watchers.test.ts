import { expect, test } from "vitest";
import {
  chances,
  meantTip,
  onALap,
  pickingUp,
  pressingKeys,
  puttingDown,
  sensors,
  tipIn,
} from "../../../tests/support/movements";
import { range } from "../../engine/rules/lists";
import { ClearTip, FirstTip } from "./tip-watchers";

const sensor = sensors["60 Hz"];
const clearTip = (first, nowMs) => new ClearTip(first, nowMs);
const firstTip = (first, nowMs) => new FirstTip(first, nowMs, 3.5);

test.each([clearTip, firstTip])(
  "%o sees a tip that is meant, and no picking up or putting down",
  (watcherFor) => {
    const chance = chances("tips");
    const seenOf20 = (movement) =>
      range(20).filter(() => tipIn(movement(chance), chance, sensor, watcherFor)).length;
    expect([meantTip, pickingUp, puttingDown].map(seenOf20)).toEqual([20, 0, 0]);
  },
);

test.each([clearTip, firstTip])("%o sees no tip in a hand at rest", (watcherFor) => {
  expect(tipIn([[60_000, 0, 35]], chances("rest"), sensor, watcherFor)).toBeUndefined();
});

test("ten minutes of keys on a wobbling lap hold no clear tip", () => {
  const chance = chances("lap");
  expect(tipIn(onALap(chance, 600_000), chance, sensor, clearTip, pressingKeys(chance))).toBeUndefined();
});

test("even a clear tip is ignored while keys steer", () => {
  const chance = chances("keys");
  expect(
    tipIn(meantTip(chance), chance, sensor, clearTip, (watcher, nowMs) => watcher.noteHand(nowMs)),
  ).toBeUndefined();
});

test("a tip left over from the last level is not the first of this one", () => {
  const afterLevel = (first, nowMs) => new FirstTip(first, nowMs, 5, { right: 0, down: 35 });
  const held = [[2000, 12, 35]];
  expect(tipIn(held, chances("held"), sensor, afterLevel)).toBeUndefined();
  const again = [...held, [300, 0, 35], [400, 0, 35], [300, -12, 35]];
  expect(tipIn(again, chances("held"), sensor, afterLevel).lean.right).toBeLessThan(-4);
});
