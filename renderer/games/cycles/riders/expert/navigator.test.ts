import { expect, test } from "vitest";
import { readBoard } from "../../../../../cli/tools/contest-board";
import { directions, left } from "../../../../engine/rules/direction";
import { range } from "../../../../engine/rules/lists";
import { Random } from "../../../../engine/rules/random";
import { Field } from "../field";
import { navigate } from "./navigator";

/** A budget in looks at the clock rather than in time, so that every run plays the same. */
const budget = (looks) => () => looks-- < 0;
const waysFrom = (field, cell) => directions.filter((way) => field.isFree(field.step(cell, way)));

function longestPath(field, from) {
  const lengths = waysFrom(field, from).map((way) => {
    const cell = field.step(from, way);
    field.walls[cell] = 1;
    const length = 1 + longestPath(field, cell);
    field.walls[cell] = 0;
    return length;
  });
  return Math.max(0, ...lengths);
}

test("once walled off, it fills as many cells as an exhaustive search can", () => {
  let [filled, possible] = [0, 0];
  for (const seed of range(150)) {
    const random = new Random(`room ${seed}`);
    const cells = random.shuffled(Array.from(`1${"#".repeat(7)}${" ".repeat(28)}`)).join("");
    const position = readBoard(6, [...cells.match(/.{6}/g), "######", "2"]);
    const field = new Field(position.width, position.height, position.walls);
    possible += longestPath(field, position.me);
    for (let { me } = position; waysFrom(field, me).length > 0; filled++) {
      me = field.step(
        me,
        navigate({ ...position, walls: field.walls, me }, waysFrom(field, me), [], budget(300)),
      );
      field.walls[me] = 1;
    }
  }
  expect(possible).toBeGreaterThan(2500);
  expect(filled).toBe(possible);
});

test("it takes the one door to the larger room before its rival can, even with no time", () => {
  const position = readBoard(9, ["    #### ", "     1   ", "    # ## ", "    #  2 "]);
  const field = new Field(position.width, position.height, position.walls);
  for (const looks of [50, -1])
    expect(navigate(position, waysFrom(field, position.me), [], budget(looks))).toBe(left);
});
