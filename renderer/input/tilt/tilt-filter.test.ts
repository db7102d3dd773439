import { expect, test } from "vitest";
import { TiltFilter } from "./tilt-filter";

function after(durationMs, degrees, isNeutralHeld) {
  const filter = new TiltFilter({ right: 0, down: 35 }, 0, "first");
  filter.isNeutralHeld = isNeutralHeld;
  filter.read({ right: degrees, down: 35 }, 0);
  for (let nowMs = 4; nowMs <= durationMs; nowMs += 4) filter.advance(nowMs);
  return filter.lean.right;
}

test.each([0.5, 2, 10])("the filter has covered 63 %% of a tip of %d° within 40 ms", (degrees) => {
  expect(after(40, degrees, true) / degrees).toBeGreaterThan(0.63);
});

test("neutral follows a resting hand before a run, and holds still in one", () => {
  expect(after(20_000, 0.9, false)).toBeCloseTo(0);
  expect(after(20_000, 0.9, true)).toBeCloseTo(0.9);
  expect(after(20_000, 4, false)).toBeGreaterThan(3.9);
});
