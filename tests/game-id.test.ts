import fc from "fast-check";
import { expect, test } from "vitest";
import { writeGameId } from "../renderer/engine/ids/game-id";
import { findGameId } from "../renderer/engine/ids/pasted-id";
import { levelFromSeed, levelSeed } from "../renderer/games/maze/level-format";
import { games } from "../renderer/shell/games";
import { anyBoard } from "./support/boards";

function read(text) {
  const found = findGameId(text, games);
  return found && writeGameId(found.id);
}

const wrappings = [
  ["#.", "#!", "#?!", "#,", "#…", "#。", "# 😀", "#👍🏽", "#\n", " # ", "\u200E#\u200B", "\u2066#\u2069"],
  ["`#`", "```#```", "``` # ```", '"#"', "'#'", "“#”", "„#“", "« # »", "「#」", "(#)", "[#]", "<#>"],
  ["*#*", "**#**", "_#_", "~~#~~", "||#||", "> #", "- #", "1. #", '"#."', "(`#`).", "[#](https://a.example)"],
  ["ID: #", "Game ID:#", "Solve the Code: #", "[12:30:45] Sam: #", "Try # and tell me", "Try #—it is hard"],
  ["#, if you dare", "#. Good luck!", "# - good luck", "# (hard)", "`#` is hard", "Is it #? Yes: so: try"],
].flat();
const wrap = (wrapping, id) => wrapping.split("#").join(id);

test.each(wrappings)("%j is no part of an ID", (wrapping) => {
  expect(read(wrap(wrapping, "code:expert:heron"))).toBe("code:expert:heron");
});

test.each([
  ["Code : Expert : HERON", "code:expert:heron"],
  ["ｃｏｄｅ：ｅｘｐｅｒｔ：ｈｅｒｏｎ", "code:expert:heron"],
  ["code:ex\u00ADpert:he\u200Bron", "code:expert:heron"],
  ["maze:campaign:1–01", "maze:campaign:1-01"],
  ["maze:campaign:1\\-01", "maze:campaign:1-01"],
  ["simon:party\u20112:a", "simon:party-2:a"],
  ["simon:party- 2:2026-12- 25", "simon:party-2:2026-12-25"],
  ["maze:board:5/w.p../….. /….g", "maze:board:5/w.p../...../....g"],
  ["maze:board:5/w.p../.. .../ .... g be quick", "maze:board:5/w.p../...../....g"],
  ["maze:board:3/pg/...", "maze:board:3/pg/.."],
  ["<maze:board:3/pg>>", "maze:board:3/pg>"],
  ["code:expert:heron or code:pegs:crane", "code:expert:heron"],
  ["chess:blitz:a", "chess:blitz:a"],
])("%j is read as %s", (text, id) => {
  expect(read(text)).toBe(id);
});

test.each(["blue heron", "it's 3.14", "a:b", "été", "日本語", "हिन्दी", "👩‍🌾", "???"])(
  "the seed %j, chosen by a player, keeps its game",
  (seed) => {
    for (const wrapping of ["#", "Try `#` now"])
      expect(read(wrap(wrapping, `code:expert:${seed}`))).toBe(`code:expert:${seed}`);
  },
);

test.each([
  ["code:expert:heron", true],
  [" Code : Expert : Heron ", true],
  ["maze:board:3/pg/..", true],
  ["code:expert:heron.", false],
  ["code:expert:heron have fun", false],
  ["maze:board:3/p.g.", false],
  ["maze:board:3/p.g/..", false],
])("whether %j can be only one ID: %s", (text, isCertain) => {
  expect(findGameId(text, games).isCertain).toBe(isCertain);
});

test.each(["", "heron", "code:expert", "code:expert:", "12:30:45"])("%j holds no ID", (text) => {
  expect(read(text)).toBeUndefined();
});

const anySeed = fc.oneof(
  fc.stringMatching(/^[2-9a-hjkmnp-z]{7}$/),
  fc
    .date({ min: new Date(0), max: new Date(4e12), noInvalidDate: true })
    .map((day) => day.toISOString().slice(0, 10)),
);
const anyMode = fc.constantFrom(
  ...games.flatMap((game) =>
    game.modes.filter(({ id }) => id !== "board").map(({ id }) => `${game.id}:${id}`),
  ),
  "cycles:arcade-large-normal-open-10-person-person",
  "simon:party-2",
);
const anyWrapping = fc.constantFrom("#", "# have fun", ...wrappings);

test("every ID that the arcade makes up comes through any wrapping", () => {
  const anyId = fc.oneof(
    fc.tuple(anyMode, anySeed).map((parts) => parts.join(":")),
    fc.stringMatching(/^maze:campaign:[1-6]-[01]\d$/),
  );
  fc.assert(
    fc.property(anyId, anyWrapping, (id, wrapping) => {
      expect(read(wrap(wrapping, id))).toBe(id);
    }),
    { numRuns: 3000 },
  );
});

test("a board's ID gives its board, though its last tile may look like punctuation", () => {
  fc.assert(
    fc.property(anyBoard, anyWrapping, (board, wrapping) => {
      const id = `maze:board:${levelSeed({ limit: 7, board })}`;
      const found = findGameId(wrap(wrapping, id), games);
      // A single row has no other to tell its width.
      if (board.height === 1 && /#[.…]/.test(wrapping)) expect(found.isCertain).toBe(false);
      else expect(levelFromSeed(found.id.seed)).toEqual({ limit: 7, board });
    }),
    { numRuns: 3000 },
  );
});

test("an ID that is found in any text reads back as itself", () => {
  const scrap = fc.oneof(
    fc.constantFrom(
      "code:pegs:",
      "maze:board:3/",
      "heron",
      "2026-12-25",
      ...Array.from("::  ./pg-`*_<>()“”\\…\n"),
    ),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  fc.assert(
    fc.property(fc.array(scrap, { maxLength: 12, size: "max" }), (scraps) => {
      const id = read(scraps.join(""));
      fc.pre(id !== undefined);
      expect(read(id)).toBe(id);
    }),
    { numRuns: 3000, maxSkipsPerRun: 10 },
  );
});
