import { expect, test } from "vitest";
import { Seating } from "./seating";

const seatingOf = (seats, pluggedIn) => new Seating({ seats }, (gamepad) => pluggedIn.includes(gamepad));

test("two pads never share a rider, and can swap", () => {
  const alone = seatingOf(["person", "easy"], [0, 1, 2]);
  expect([alone.ofGamepad(0, true), alone.ofGamepad(1, true)]).toEqual([0, 0]);

  const pair = seatingOf(["person", "person"], [0, 1, 2]);
  const seats = () => [0, 1, 2].map((gamepad) => pair.ofGamepad(gamepad, true));
  expect(seats()).toEqual([1, 0, undefined]);
  pair.changeSeat(0);
  expect(seats()).toEqual([0, 1, undefined]);
  expect(seatingOf(["person", "person"], [1, 2]).ofGamepad(2, true)).toBe(0);
});
