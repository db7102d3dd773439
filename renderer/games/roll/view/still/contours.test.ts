import { expect, test } from "vitest";
import { contoursOf, sampled } from "./contours";
import { loopsIn } from "./loops";

const areaOf = (loop) =>
  loop.reduce(
    (total, [x, y], index) => total + (loop.at(index - 1)[0] * y - x * loop.at(index - 1)[1]) / 2,
    0,
  );
const ring = sampled(10, 10, 5, (x, y) => 1 - Math.abs(Math.hypot(x - 5, y - 5) - 3));

test("a ring has an outer loop that runs clockwise, and an inner one that runs the other way", () => {
  const areas = contoursOf(ring, 0).map((loop) => areaOf(loop) / Math.PI);
  expect(areas.map(Math.round)).toEqual([16, -4]);
});

test("what reaches the edge of the grid is closed beyond it", () => {
  const [loop, another] = contoursOf(
    sampled(4, 4, 5, (x) => 2 - x),
    0,
  );
  expect([Math.round(areaOf(loop)), another]).toEqual([9, undefined]);
});

test("the loops of an area keep every point in it, and few others", () => {
  const [outer] = contoursOf(ring, 0);
  const isInside = ([x, y]) => x <= 2 && y >= 4 && y <= 6;
  const [kept] = loopsIn([outer], { left: 0, top: 4, right: 2, bottom: 6 });
  expect(kept.filter(isInside)).toEqual(outer.filter(isInside));
  expect(kept.length).toBeLessThan(outer.length / 4);
  expect(loopsIn([outer], { left: 20, top: 0, right: 30, bottom: 10 })).toEqual([]);
});
