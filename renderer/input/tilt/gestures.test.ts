import { expect, test } from "vitest";
import { directionNames } from "../../engine/rules/direction";
import { Random } from "../../engine/rules/random";
import { TiltGestures } from "./gestures";

/** Glides through [durationMs, right, down] poses at 50 Hz, and returns the moves made. */
function movesOf(start, poses, tremor = 0, options = {}) {
  const random = new Random("hand");
  const shake = () => (random.fraction() + random.fraction() + random.fraction() - 1.5) * 2 * tremor;
  const gestures = new TiltGestures({ right: 0, down: start }, 0, 5, options);
  const moves = [];
  let [nowMs, from] = [0, [0, start]];
  for (const [durationMs, ...to] of poses) {
    for (let ms = 20; ms <= durationMs; ms += 20) {
      const [right, down] = to.map(
        (end, axis) => from[axis] + ((end - from[axis]) * ms) / durationMs + shake(),
      );
      moves.push(directionNames[gestures.read({ right, down }, (nowMs += 20))]);
    }
    from = to;
  }
  return moves.filter(Boolean);
}

test("a noisy hand at rest makes no move", () => {
  expect(movesOf(35, [[120_000, 0, 35]], 0.7)).toEqual([]);
});

test("a tiring arm makes no move", () => {
  expect(movesOf(35, [[300_000, 4, 20]], 0.7)).toEqual([]);
});

test("one tilt is one move, and levelling out with an overshoot is none", () => {
  const poses = [
    [500, 0, 35],
    [200, 12, 35],
    [3000, 12, 35],
    [200, -3, 35],
    [200, 0, 35],
    [1000, 0, 35],
  ];
  expect(movesOf(35, poses, 0.7)).toEqual(["right"]);
});

test("the same move again needs a return to level", () => {
  expect(
    movesOf(0, [
      [200, 10, 0],
      [200, 4, 0],
      [200, 10, 0],
    ]),
  ).toEqual(["right"]);
  expect(
    movesOf(0, [
      [200, 10, 0],
      [300, 1, 0],
      [200, 10, 0],
    ]),
  ).toEqual(["right", "right"]);
});

test("a roll onto another direction is a move, and a wobble on the diagonal is not", () => {
  expect(
    movesOf(35, [
      [200, 10, 35],
      [300, 4, 47],
    ]),
  ).toEqual(["right", "down"]);
  expect(
    movesOf(
      35,
      [
        [200, 10, 35],
        [300, 10, 45],
        [5000, 10, 45],
      ],
      0.3,
    ),
  ).toEqual(["right"]);
});

test("a reading followed by silence still moves", () => {
  const gestures = new TiltGestures({ right: 0, down: 35 }, 0, 5);
  expect(gestures.read({ right: 0, down: 27 }, 60_000)).toBeUndefined();
  expect(gestures.isSettled).toBe(false);
  expect(directionNames[gestures.advance(60_080)]).toBe("up");
});

test("a pose that is too upright steers only after it is lowered", () => {
  expect(
    movesOf(85, [
      [200, 10, 85],
      [200, 0, 85],
    ]),
  ).toEqual([]);
  expect(
    movesOf(85, [
      [800, 0, 40],
      [3000, 0, 40],
      [200, -10, 40],
    ]),
  ).toEqual(["left"]);
});

test("a known neutral is kept when the device starts out tipped, and levelling is no move", () => {
  const options = { neutral: { right: 0, down: 35 } };
  expect(
    movesOf(
      47,
      [
        [1000, 0, 47],
        [200, 0, 35],
        [600, 0, 35],
        [200, 10, 35],
      ],
      0.3,
      options,
    ),
  ).toEqual(["right"]);
});

test("a screen that has just turned takes its neutral once it is at rest", () => {
  expect(
    movesOf(
      5,
      [
        [400, 0, 35],
        [2500, 0, 35],
        [200, -10, 35],
      ],
      0,
      { neutral: "at-rest" },
    ),
  ).toEqual(["left"]);
});

test("a tip towards a corner presses it, and one between two corners neither", () => {
  const tipped = (right, down) => movesOf(35, [[200, right, 35 + down]], 0, { targets: "corners" });
  expect([tipped(-7, -7), tipped(9, -4), tipped(7, 7), tipped(-4, 9), tipped(0, 14)]).toEqual([
    ["up"],
    ["right"],
    ["down"],
    ["left"],
    [],
  ]);
});
