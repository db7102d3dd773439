import { expect, test } from "vitest";
import { pad } from "./controls";
import { PadReader } from "./pad-reader";

function padWith(rest) {
  const reader = new PadReader();
  const hold = (changes = {}, polls = 1) => {
    for (let poll = 0; poll < polls; poll++)
      reader.read({ mapping: "", buttons: [], axes: Object.assign([...rest], changes) });
    return [...reader.pressed];
  };
  return hold;
}

test("a hat gives its four directions, and a diagonal keeps the one that is held", () => {
  const hold = padWith([0, 0, 0, 0, 0, 0, 0, 0, 0, 9 / 7]);
  expect([9, -7, -5, -3, -5, 1, 5, 9].map((sevenths) => hold({ 9: sevenths / 7 }))).toEqual([
    [],
    [pad.up],
    [pad.up],
    [pad.right],
    [pad.right],
    [pad.down],
    [pad.left],
    [],
  ]);
});

test("a trigger that rests at -1 never steers, even after a pull", () => {
  const hold = padWith([0, 0, 0, 0, 0, 0, -1, 0]);
  expect([hold({}, 100), hold({ 6: 0 }, 5), hold({ 6: 1 }, 100), hold()]).toEqual([[], [], [], []]);
});

test("a stick that was pushed when the pad was found steers once it has been let go", () => {
  const hold = padWith([0, 0]);
  expect([hold({ 0: 1 }), hold({}, 50), hold({ 0: 1 })]).toEqual([[], [], [pad.right]]);
});
