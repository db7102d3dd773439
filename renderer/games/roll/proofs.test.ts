import { beforeEach, expect, test } from "vitest";
import { memoryHost } from "../../../tests/support/saves";
import { loadSaves } from "../../engine/players/players";
import { boardOf } from "../../levels/board/board";
import { rulesForDrawing } from "../../levels/files/level-format";
import { courseFormat } from "./level-format";
import { noteFinish, noteProof, provenTimes } from "./proofs";
import { medalTimesOf } from "./rules/medals";

beforeEach(() => loadSaves(memoryHost()));

const course = { rulesVersion: 2, mode: "board", board: boardOf(["P.JX.G"]) };
const timesNow = () => medalTimesOf({ ...course, ...provenTimes(course) });

test("where the Hare finds no way, the maker's best finish sets the medals, and nobody else's does", () => {
  noteProof(course, { pilot: null });
  noteFinish({ ...course, origin: "shelf" }, 500);
  expect(timesNow()).toBeUndefined();
  noteFinish({ ...course, origin: "editor" }, 1000);
  noteFinish({ ...course, origin: "mine" }, 3000);
  expect(timesNow()).toEqual({ gold: 1050, silver: 1600 });
});

test("the Hare's time comes before the maker's", () => {
  noteFinish({ ...course, origin: "editor" }, 1000);
  noteProof(course, { pilot: 400 });
  expect(timesNow()).toEqual({ gold: 600, silver: 1000 });
});

test.each([
  ["P..G", undefined],
  ["P...", undefined],
  ["P.NG", 2],
  ["P.ZG", 2],
  ["PP.G", 2],
])("an old course drawn into %s has the rules %s", (row, rules) => {
  expect(rulesForDrawing({ board: boardOf([row]) }, courseFormat)).toBe(rules);
});
