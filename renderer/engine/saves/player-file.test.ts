import { expect, test } from "vitest";
import { movesFormat } from "../../../tests/support/saves";
import { readPlayerFile, writePlayerFile } from "./player-file";

const exported = writePlayerFile({ name: "Zoë" }, [[movesFormat, [1]]]);

test("an export reads back", () => {
  expect(readPlayerFile(exported, [movesFormat])).toEqual({
    name: "Zoë",
    saves: [[movesFormat, [1]]],
    incomplete: [],
  });
});

test("a bad entry is left out of an import, and its save is named", () => {
  expect(readPlayerFile(exported.replace("[1]", '[1,"x",2]'), [movesFormat])).toMatchObject({
    saves: [[movesFormat, [1, 2]]],
    incomplete: [movesFormat],
  });
});

test.each([
  [exported.slice(0, -5), "not complete JSON"],
  ["[]", "not an exported Tiltcade player"],
  [exported.replace('"version":1', '"version":2'), "newer"],
  [exported.replace('"version":1,"data":[', '"version":2,"data":['), "newer"],
  ['{"name": "some-package", "version": 3}', "not an exported Tiltcade player"],
  ['{"format": "maze-games", "version": 2, "data": []}', "not an exported Tiltcade player"],
  ["name: Spiral\nPG", "not an exported Tiltcade player"],
  ["\uFFFDPNG", "not an exported Tiltcade player"],
  [" \n", "it is empty"],
  [`\uFFFD\uFFFD${exported.split("").join("\0")}`, "not UTF-8"],
  [exported.replace('"saves"', '"savez"'), "it is damaged"],
  [exported.replace('"moves":', '"mover":'), "it is damaged"],
  [exported.replace('"moves","version":1', '"mover","version":7'), "its save “game” is damaged"],
  [exported.replaceAll('"moves"', '"chess"'), "a save called “chess”"],
  [exported.replace("[1]", '["x"]'), "its save “game” is damaged"],
])("an import is refused with its cause: %#", (text, cause) => {
  expect(() => readPlayerFile(text, [movesFormat])).toThrow(cause);
});
