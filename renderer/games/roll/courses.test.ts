import { expect, test } from "vitest";
import { readLevel, writeLevel } from "../../../tests/support/level-files";
import { runOn, tipped } from "../../../tests/support/roll";
import { MoveLog } from "../../engine/rules/move-log";
import { boardOf, cellsOf, rowsOf } from "../../levels/board/board";
import { explained } from "../../levels/files/level-problems";
import { courseFromSeed, courseSeed, ownRecordKey } from "./course-id";
import { courseIds as allIds, isOnTour, setOf } from "./course-times";
import { courseSetup, lookFor } from "./courses";
import { autopilot } from "./rules/autopilot";
import { rollRules } from "./rules/game";
import { awardFor } from "./saves";
import { Camera } from "./view/camera";
import { viewOf } from "./view/course-view";

const courseIds = allIds.filter((id) => !isOnTour(id));

test.each(courseIds)("the autopilot's inputs finish %s in its listed time, and with all the apples", (id) => {
  const setup = courseSetup(id);
  const [fast, thorough] = [false, true].map(
    (wantsApples) => new MoveLog(rollRules, setup, [autopilot(setup.board, wantsApples).inputs]).state,
  );
  expect(rollRules.outcome(fast)).toEqual({ won: true, score: setup.pilotTime });
  expect(awardFor(thorough, { pilotTime: null })).toEqual({ medal: "gold", hasRosette: true });
  expect(thorough.isFinished).toBe(true);
  expect(awardFor(fast, setup).hasRosette, "apples lie off the fast line").toBe(false);
});

test("there are five sets of six, and the first has no pits", () => {
  expect(courseIds.map(setOf).join("")).toBe("000000111111222222333333444444");
  expect(courseIds.filter((id) => !courseSetup(id).board.tiles.includes("X"))).toEqual(courseIds.slice(0, 6));
});

test.each([["BPWGB"], ["BPXGB"], ["BPDKGB"]])("the autopilot finds no way in %s", (row) => {
  expect(autopilot(boardOf([row]))).toBeUndefined();
});

test("a course comes back whole from its file and from its ID", () => {
  const { name, board } = courseSetup("4-03");
  expect(readLevel(writeLevel({ name, kind: "roll", board }))).toEqual({ name, kind: "roll", board });
  expect(courseFromSeed(courseSeed({ rulesVersion: 1, board }))).toEqual({ kind: "roll", board });
});

test("an ID that calls its rows a maze is still held to the rules of a course", () => {
  expect(() => explained(() => courseFromSeed("maze/pg/pg"))).toThrow("a second hedgehog");
});

test.each([
  ["kind: rol\nP.G", 'line 1, column 7: the kind is "roll" or "maze"'],
  ["Kind: ROLL\nmoves: 3\nP.G", "line 2, column 1: a course has no move limit"],
  ["kind: roll\nP.G\n..P", "line 3, column 3: a second hedgehog"],
  ["kind: roll\nP.1G", "line 2, column 3: burrow 1 has no twin"],
])("%j is refused with its line and cause", (text, message) => {
  expect(() => explained(() => readLevel(text))).toThrow(message);
});

test("the first course's last lane funnels the ball into the flag", () => {
  const rows = rowsOf(courseSetup("1-01").board).map((row) => row.replace("P", "."));
  for (const row of [9, 10, 11]) {
    const run = runOn(...rows.with(row, `${rows[row].slice(0, 5)}P${rows[row].slice(6)}`));
    expect(tipped(run, 8, 8).isFinished).toBe(true);
  }
});

test.each([
  [1280, 800],
  [800, 1280],
])(
  "in a window of %i by %i, the ball of every lone hedgehog is at least 48 pixels across",
  (width, height) => {
    for (const id of allIds.filter((each) => cellsOf(courseSetup(each).board, "P").length === 1)) {
      const { cellSize } = new Camera(viewOf(courseSetup(id).board, height > width), { width, height });
      // With its spines.
      expect(cellSize * 0.84).toBeGreaterThanOrEqual(48);
    }
  },
);

test("an own course keeps its look as it is edited", () => {
  const looks = courseIds.map((id) => lookFor({ ...courseSetup(id), mode: "board", name: "Mine" }));
  expect(new Set(looks).size).toBe(1);
});

const toyText = "name: Hop\nkind: roll\nrules: 2\nBBBBBBBBBB\nBP..JX..GB\nBBBBBBBBBB\n";

test("a course under rules 2 keeps them in its file and in its ID, and has records of its own", () => {
  const { board, rules } = readLevel(toyText);
  expect(rules).toBe(2);
  expect(writeLevel(readLevel(toyText))).toBe(toyText);
  expect(courseFromSeed(courseSeed({ rulesVersion: 2, board }))).toEqual({ kind: "roll", rules: 2, board });
  expect(ownRecordKey({ rulesVersion: 2, board })).not.toBe(ownRecordKey({ rulesVersion: 1, board }));
});

test("a title that spells only toys is still a title without the header", () => {
  expect(readLevel("Sun\n\nP.G").name).toBe("Sun");
});

test.each([
  ["kind: roll\nP.JG", 'line 2, column 3: unknown tile "J"; it needs the line "rules: 2"'],
  ["rules: 2\nP.G", "line 1, column 8: only a course has a choice of rules"],
  ["kind: roll\nrules: 3\nP.G", "line 2, column 8: this version of Tiltcade knows rules 1 to 2"],
  ["kind: roll\nrules: 2\nP.R.G", "line 3, column 3: a raft (R) with no water"],
  ["kind: roll\nrules: 2\nP.ZG", "line 3, column 3: a timed gate (Z) with no switch"],
  ["kind: roll\nrules: 2\nPS.G", "line 3, column 2: a switch (S) with no timed gate"],
  ["kind: roll\nrules: 2\nP..BT..G", "line 3, column 5: a windmill (T) with no room"],
  ["kind: roll\nrules: 2\nPPPPG", "line 3, column 4: a fourth hedgehog"],
  ["kind: roll\nrules: 2\nPLLLLLG", "line 3, column 6: a fifth conker"],
])("%j is refused with its line, column and cause", (text, message) => {
  expect(() => explained(() => readLevel(text))).toThrow(message);
});
