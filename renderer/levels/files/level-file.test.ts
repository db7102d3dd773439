import fc from "fast-check";
import { expect, test } from "vitest";
import { anyBoard } from "../../../tests/support/boards";
import { readDraft, readLevel, writeLevel } from "../../../tests/support/level-files";
import { tidyName } from "../../engine/text/plain-text";
import { LevelError } from "./level-error";
import { explained } from "./level-problems";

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
  ["P\u0007G", "U+0007"],
  ["> P.G\n> ..?", 'line 2, column 5: unknown tile "?"'],
  ["```\n\u200BP…G?\n```", 'line 2, column 5: unknown tile "?"'],
  ["> P.G\n..?", "line 2, column 3"],
  ["> P.G\n>\n> ...", "line 2, column 1: a blank line inside the grid"],
  ["```\nPG\n```\n```\nGP\n```", "line 4, column 1: a second block"],
  ["Hello\nAnn\n\nPG", "line 1, column 1: text before the grid"],
  [">W.P..\n>.....\n>....G", 'line 1, column 1: every row starts with ">"'],
  ["BBBBB\n    BP GB\n    BBBBB", "line 2, column 1: every row but the first is indented"],
  ["difficulty: hard\nPG", 'line 1, column 1: unknown header "difficulty:"'],
  [`author: ${"a".repeat(201)}\nPG`, "line 1, column 1: the author's name is longer"],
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

const rows = ["W.P..", ".....", "....G"];
const parTwo = { width: 5, height: 3, tiles: rows.join("") };
const grid = rows.join("\n");
const eachLine = (change) => (text) => text.trimEnd().split("\n").map(change).join("\n");

/** What mail, chat and word processors do to any text. */
const journeys = {
  "an indent": eachLine((line) => `    ${line}`),
  "a tab indent": eachLine((line) => `\t${line}`),
  "an indent of no-break spaces": eachLine((line) => `\u00A0 \u00A0 ${line}`),
  "a quote": eachLine((line) => `> ${line}`),
  "a quote of a quote": eachLine((line) => `>> ${line}`),
  "a spaced quote of a quote": eachLine((line) => ` > > ${line}`),
  "a quote with bars": eachLine((line) => `| ${line}`),
  "a quote with blank lines round it": (text) => `>\n${journeys["a quote"](text)}\n> \n`,
  "a reply": (text) => `Too hard!\n\nOn Monday, Sam wrote:\n${journeys["a quote"](text)}\n\nLove, Ann`,
  "a signature": (text) => `${text}\n\n-- \nSam\nSent from a phone`,
  "code fences": (text) => `\`\`\`\n${text}\n\`\`\``,
  "tilde fences": (text) => `~~~\n${text}\n~~~`,
  "fences that name a language": (text) => `\`\`\`text\n${text}\n\`\`\``,
  "fences on the text's own lines": (text) => `\`\`\`${text.trimEnd()}\`\`\``,
  "chat round fences": (text) => `Hi!\nTry this:\n\`\`\`md\n${text}\n\`\`\`\nGood luck`,
  "quoted fences": (text) => journeys["a quote"](journeys["code fences"](text)),
  "a fenced quote": (text) => journeys["code fences"](journeys["a quote"](text)),
  "backticks on each line": eachLine((line) => `\`${line}\``),
  "quotation marks": (text) => `“${text.trimEnd()}”`,
  "direction marks": eachLine((line) => `\u200E${line}\u200B`),
  "soft line breaks": (text) => text.replaceAll("\n", "\v"),
  "Unicode line separators": (text) => text.replaceAll("\n", "\u2028"),
  "doubled carriage returns": (text) => text.replaceAll("\n", "\r\r\n"),
};

test.each(Object.keys(journeys))("a bare grid, a whole file and JSON all come through %s", (name) => {
  const send = journeys[name];
  expect(readLevel(send(grid))).toEqual({ board: parTwo });
  expect(readLevel(send(clean))).toEqual(readLevel(clean));
  const json = JSON.stringify({ field: parTwo.tiles, rows: 3, cols: 5 }, undefined, 2);
  expect(readLevel(send(json))).toEqual({ board: parTwo });
});

test.each([
  ["dots turned into ellipses", grid.replaceAll("...", "…")],
  ["full-width letters", grid.replace("W.P", "Ｗ．Ｐ")],
  ["no-break spaces for floor", "W\u00A0P..\n.....\n\u00A0 \u00A0 G"],
  ["an indent that the first row has lost", rows.join("\n    ")],
  ["a quote that the first row has lost", rows.join("\n> ")],
  ["a header above an indent", `moves: 2\n\n  ${rows.join("\n  ")}`],
  ["a header above fences", `moves: 2\n\`\`\`\n${grid}\n\`\`\``],
  ["quote marks with no space, on the header too", `>name: x\n>${rows.join("\n>")}`],
  ["JSON from a word processor", "{“field”:\u00A0“W.P………..G”, “rows”: 3, “cols”: 5}"],
])("reads the grid with %s", (_name, text) => {
  expect(readLevel(text).board).toEqual(parTwo);
});

test("an author is read and written", () => {
  const level = readLevel(`Author : Sam\n${grid}`);
  expect(level).toEqual({ author: "Sam", board: parTwo });
  expect(writeLevel(level)).toBe(`name:\nauthor: Sam\n${grid}\n`);
});

test("a name keeps its ellipsis and emoji, and an invisible one is none", () => {
  expect(readLevel("> name: Wait… 👩‍🌾❤️\n> PG").name).toBe("Wait… 👩‍🌾❤️");
  expect(readLevel("name: \u200B\u3164\nPG").name).toBeUndefined();
  expect(readLevel("Uphill\n\n```\nPG\n```").name).toBe("Uphill");
});

test("arrows down the left edge are not a quote", () => {
  expect(readLevel("name:\n>P\n>G").board.tiles).toBe(">P>G");
  expect(readLevel("> name:\n> >P\n> >G").board.tiles).toBe(">P>G");
  expect(readLevel("> P.\n>>G").board.tiles).toBe("P.>G");
  expect(readLevel("P\n>\nG").board.tiles).toBe("P>G");
});

const anyName = fc.string({ unit: "grapheme", maxLength: 20 }).map((text) => tidyName(text) || undefined);
const anyLimit = fc.option(fc.integer({ min: 1, max: 9999 }), { nil: undefined });
const anyJourney = fc.constantFrom((text) => text, ...Object.values(journeys));

test("any level reads back as it was written, however it was sent", () => {
  const anyLevel = fc.record({ name: anyName, author: anyName, limit: anyLimit, board: anyBoard });
  fc.assert(
    fc.property(anyLevel, anyJourney, (level, send) => {
      expect(readLevel(send(writeLevel(level)))).toEqual(level);
    }),
    { numRuns: 2000 },
  );
});

test("any unfinished drawing reads back as a draft", () => {
  const anyDrawing = fc
    .tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 4 }))
    .chain(([width, height]) =>
      fc
        .string({
          unit: fc.constantFrom(...Array.from(">>>..PG1K")),
          minLength: width * height,
          maxLength: width * height,
        })
        .map((tiles) => ({ width, height, tiles })),
    );
  fc.assert(
    fc.property(anyDrawing, anyJourney, (board, send) => {
      expect(readDraft(send(writeLevel({ board }))).board).toEqual(board);
    }),
    { numRuns: 2000 },
  );
});

test("any text gives a level, or a cause at a place inside the text", () => {
  const scrap = fc.oneof(
    fc.constantFrom(
      ...rows,
      ...Array.from('\n\n\n\r >|`"“{}:.PG1…\t\u200B\0'),
      "```",
      "> ",
      "-- ",
      "name:",
      "moves: ",
      '"field"',
    ),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const grid = rows.join("\n");
  const anyText = fc.oneof(
    fc.array(scrap, { maxLength: 30, size: "max" }).map((scraps) => scraps.join("")),
    // Scraps alone almost never make a level.
    fc
      .tuple(fc.nat(grid.length), scrap, scrap)
      .map(([at, ...two]) => grid.slice(0, at) + two.join("") + grid.slice(at)),
  );
  let accepted = 0;
  fc.assert(
    fc.property(anyText, anyJourney, (scraps, send) => {
      const text = send(scraps);
      let level;
      try {
        level = readLevel(text);
      } catch (error) {
        expect(error).toBeInstanceOf(LevelError);
        for (const place of [error.line, error.column])
          expect(place >= 1 && place <= text.length + 1).toBe(true);
        return;
      }
      accepted++;
      expect(readLevel(writeLevel(level))).toEqual(level);
    }),
    { numRuns: 10_000 },
  );
  expect(accepted).toBeGreaterThan(100);
});

const spaced = (dotted) => dotted.replaceAll(".", " ");
const openEdged = "..W...\n.P....\nW.....\n.W.W..\n...W..\n..WG..";

test.each([
  ["as it is", (text) => text],
  ["in fences", journeys["code fences"]],
  ["in a quote", (text) => text.replaceAll(/^/gm, "> ")],
])("spaces for floor keep the width that was typed, %s", (_name, send) => {
  expect(readLevel(send(spaced(openEdged)))).toEqual(readLevel(openEdged));
});

test.each([
  ["an empty first column", ".P.W\n.W.G"],
  ["an empty first row", "....\nP..W\nW..G"],
  ["an empty last row", "P..W\nW..G\n...."],
  ["as many spaces after each row", "P.W.\nW.G."],
  ["rows of different lengths", "P.W....\nW.G."],
])("spaces for floor at an open edge are refused with %s", (_name, dotted) => {
  expect(() => explained(() => readLevel(spaced(dotted)))).toThrow("write floor as dots");
});

test("spaces round a level make no difference where a hedge keeps the hedgehog in, or every row has gained one", () => {
  expect(readLevel("  BBBBB  \n  BP GB\n  BBBBB \n      ").board.tiles).toBe("BBBBBBP.GBBBBBB");
  expect(readLevel("P W \nG ").board.tiles).toBe("P.WG..");
});
