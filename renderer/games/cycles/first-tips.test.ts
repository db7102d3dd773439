import { expect, test } from "vitest";
import { FirstTips } from "./first-tips";
import { fuel } from "./rules/round";

const [up, right] = [0, 1];
const roundWith = (rider) => ({
  width: 94,
  height: 54,
  riders: [{ cell: 94 * 5 + 40, heading: right, fuel: fuel.start, ...rider }],
});

test("a first match tells of boost, fuel and the edges, each once and as it comes up", () => {
  const tips = new FirstTips([0]);
  const seenWith = (rider) => [...new Set(Array.from({ length: 500 }, () => tips.follow(roundWith(rider))))];
  expect(seenWith({})).toEqual(["boost", undefined]);
  expect(seenWith({ fuel: fuel.start - 1 })).toEqual(["fuel", undefined]);
  expect(seenWith({ heading: up, isOut: true })).toEqual([undefined]);
  expect(seenWith({ heading: up })).toEqual(["edges", undefined]);
  expect(seenWith({ heading: up, fuel: 0 })).toEqual([undefined]);
});
