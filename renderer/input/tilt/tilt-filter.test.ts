import { expect, test } from "vitest";
import { TiltFilter } from "./tilt-filter";

function after(durationMs, degrees, neutral = "first") {
  const filter = new TiltFilter({ right: 0, down: 35 }, 0, neutral);
  filter.read({ right: degrees, down: 35 }, 0);
  for (let nowMs = 4; nowMs <= durationMs; nowMs += 4) filter.advance(nowMs);
  return filter.lean.right;
}

test.each([0.5, 2, 10])("the filter has covered 63 %% of a tip of %d° within 40 ms", (degrees) => {
  expect(after(40, degrees) / degrees).toBeGreaterThan(0.63);
});

test("neutral holds still under a small, steady tilt", () => {
  expect(after(20_000, 0.9)).toBeCloseTo(0.9);
});

test("a grip that is still changing becomes neutral", () => {
  expect(Math.abs(after(3000, 15, "at-rest"))).toBeLessThan(0.5);
});
