import { expect, test } from "vitest";
import { Garden, lawns } from "./garden";

/** Returns for how long it moved, up to a minute. */
function settle(garden, onStep = () => {}) {
  let ms = 0;
  for (; garden.isMoving && ms < 60_000; ms += 16) garden.advance(16, onStep);
  return ms;
}

test("a trembling hand leaves the cover still", () => {
  const garden = new Garden(lawns().square);
  garden.hold({ right: 0, down: 35 });
  garden.hold({ right: 1.5, down: 34 });
  expect(garden.isMoving).toBe(false);
});

test.each(["square", "wide"])(
  "on the %s lawn, a tip that is held any way ends at rest on the grass",
  (shape) => {
    const garden = new Garden(lawns()[shape]);
    const seen = new Set();
    garden.hold({ right: 0, down: 35 });
    for (let turn = 0; turn < 40; turn++) {
      garden.hold({ right: 15 * Math.cos(turn * 2.4), down: 35 + 15 * Math.sin(turn * 2.4) });
      expect(garden.isMoving).toBe(true);
      expect(settle(garden, ({ events }) => events.forEach(({ kind }) => seen.add(kind)))).toBeLessThan(
        15_000,
      );
      expect(garden.run).toMatchObject({ isFinished: false, ball: { fallLeft: 0, flightLeft: 0 } });
    }
    expect([...seen]).toEqual(expect.arrayContaining(["apple", "toy", "fall", "finish"]));
  },
);
