import { expect, test } from "vitest";
import { down, right, up } from "../../../../engine/rules/direction";
import { jetwall } from "../../rules/arena";
import { outcomeOf, startRound } from "../../rules/round";
import { readSetup } from "../../rules/setup";
import { decide } from "../decide";
import { Field } from "../field";
import { afterShot } from "../gunnery";
import { skills } from "../skills";
import { Duel } from "./duel";

const cellAt = ([x, y]) => y * 94 + x;

/** Each rider is its place, its heading and any other changes. */
function roundWith(riders, changes = {}) {
  const round = startRound(readSetup("arcade", "a"), 0);
  const walls = new Uint8Array(round.walls.length);
  const placed = riders.map(([place, heading, more], seat) => {
    walls[cellAt(place)] = jetwall(seat, heading);
    return { ...round.riders[seat], cell: cellAt(place), heading, ...more };
  });
  return { ...round, walls, riders: placed, pickUp: undefined, ...changes };
}
const planFor = (round) => decide(round, 0, skills.expert, () => true);

test("it takes a shot that cannot be dodged", () => {
  const round = roundWith([
    [[20, 20], right],
    [[26, 20], up, { fuel: 0 }],
  ]);
  const { direction, fire } = planFor(round);
  expect(fire).toBe(true);
  expect(outcomeOf(afterShot(round, 0, direction))).toBe(0);
});

test("it holds its fire when the pick-up would set the bullet off beside it", () => {
  const firesRight = (pickUp) => {
    const round = roundWith(
      [
        [[20, 20], right],
        [[26, 20], up, { fuel: 0 }],
      ],
      { pickUp },
    );
    const field = new Field(round.width, round.height, round.walls);
    return new Duel(round, field, ...round.riders).judge(right).fire;
  };
  expect([undefined, cellAt([23, 20])].map(firesRight)).toEqual([true, false]);
});

test("it keeps out of a cell that its rival can enter sooner", () => {
  const round = roundWith([
    [[20, 20], right, { fuel: 0 }],
    [[21, 19], down, { fuel: 0, progress: 3 }],
  ]);
  expect(planFor(round).direction).toBe(down);
});
