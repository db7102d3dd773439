import { expect, test } from "vitest";
import { movesFormat } from "../../../tests/support/saves";
import { readPlayerFile, writePlayerFile } from "./player-file";

const exported = writePlayerFile("Zoë", [[movesFormat, [1]]]);

test("an export reads back", () => {
  expect(readPlayerFile(exported, [movesFormat])).toEqual({ name: "Zoë", saves: [[movesFormat, [1]]] });
});

test.each([
  [exported.slice(0, -5), "not complete JSON"],
  ["[]", "not an exported Tiltcade player"],
  [exported.replace('"version":1', '"version":2'), "newer"],
  [exported.replace('"moves":', '"chess":'), "newer"],
  [exported.replace("[1]", '["x"]'), "its save “game” is damaged"],
])("an import is refused with its cause: %#", (text, cause) => {
  expect(() => readPlayerFile(text, [movesFormat])).toThrow(cause);
});
