import fc from "fast-check";
import { expect, test } from "vitest";
import { anyBoard } from "../../../../tests/support/boards";
import { explained } from "../level-problems";
import { readLevel, writeLevel } from "./level-file";

const clean = "name: Été: <b>one</b>\nmoves: 4\nBB.B\n.Pv.\nBG..\n";

test.each([
  ["a byte-order mark", `\uFEFF${clean}`],
  ["CRLF", clean.replaceAll("\n", "\r\n")],
  ["trailing spaces", clean.replaceAll("\n", " \t\n")],
  ["other letter case and spaces at the colons", "NAME : Été: <b>one</b>\n Moves:4\nbb.b\n.pV.\nbg.."],
  [
    "blank lines, spaces for floor and short rows",
    "\n\nname: Été: <b>one</b>\n\nmoves: 4\n\nBB B\n Pv\nBG\n\n\n",
  ],
  ["prose above a header", clean.replace("name: ", "")],
  ["prose above a blank line", "moves: 4\nÉté: <b>one</b>\n\nBB.B\n.Pv.\nBG.."],
])("reads the same with %s", (_name, text) => {
  expect(readLevel(text)).toEqual({
    name: "Été: <b>one</b>",
    limit: 4,
    board: { width: 4, height: 3, tiles: "BB.B.Pv.BG.." },
  });
});

test("reads the original's JSON", () => {
  const level = readLevel('{"field": "P W  G", "rows": 2, "cols": 3, "maxMoves": 2}');
  expect(level).toEqual({ limit: 2, board: { width: 3, height: 2, tiles: "P.W..G" } });
});

test.each([
  ["name: x\nPG\n..?", 'line 3, column 3: unknown tile "?"'],
  ["My level\nPG", 'line 1, column 2: unknown tile "y"'],
  ["P\tG", "line 1, column 2: unknown tile (a tab)"],
  ["P\u00A0G", "U+00A0"],
  ["BBB\n\nP.G", "line 2, column 1: a blank line inside the grid"],
  ["P.\n.G\n\nThanks!", "line 4, column 1: text after the grid"],
  ["PG\n.P", "line 2, column 2: a second hedgehog"],
  ["P.", "has no flag"],
  ["PG.3", "line 1, column 4: burrow 3 has no twin"],
  ["PG333", "line 1, column 5: a third burrow"],
  ["PGKKKKK", "line 1, column 7: more than 4 keys"],
  ["moves: two\nPG", "line 1, column 8: moves must be"],
  ["moves: 0\nPG", "line 1, column 8: moves must be"],
  ["moves: 2\nmoves: 3\nPG", "line 2, column 1: a second"],
  [`PG${".".repeat(63)}`, "line 1, column 65: the grid has more than 64 columns"],
  [`PG${"\n.".repeat(64)}`, "line 65, column 1: the grid has more than 64 rows"],
  ["name: Caf\uFFFD\nPG", "line 1, column 10: this is not UTF-8"],
  ["", "line 1, column 1: the file has no grid"],
  ['{"field": "PG", "rows": 2, "cols": 3}', "has 2 cells, but 2 rows of 3 need 6"],
  ['{\n"field": "PG",\n"rows": "1", "cols": 2}', 'line 3, column 1: "rows" must be'],
  ['{"field": "PG", ', "not valid JSON"],
])("refuses %j", (text, message) => {
  expect(() => explained(() => readLevel(text))).toThrow(message);
});

test("any level reads back as it was written", () => {
  const name = fc.string({ unit: "grapheme", maxLength: 20 }).map((text) => text.trim() || undefined);
  const limit = fc.option(fc.integer({ min: 1, max: 9999 }), { nil: undefined });
  fc.assert(
    fc.property(fc.record({ name, limit, board: anyBoard }), (level) => {
      expect(readLevel(writeLevel(level))).toEqual(level);
    }),
  );
});
