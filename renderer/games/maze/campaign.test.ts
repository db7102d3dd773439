import { beforeEach, expect, test } from "vitest";
import ideas from "../../../tests/fixtures/level-ideas.json";
import { shows, stirringMoves } from "../../../tests/support/ideas";
import { memoryHost } from "../../../tests/support/saves";
import { loadSaves } from "../../engine/players/players";
import { range } from "../../engine/rules/lists";
import { hash } from "../../engine/rules/random";
import { boardOf, rowsOf } from "../../levels/board/board";
import { campaignLevel, campaignSetup, firstUnsolved, levelIds, levelsIn, nextOnTrail } from "./campaign";
import { appraise, idleKinds, kinds } from "./rules/appraisal";
import { Puzzle } from "./rules/puzzle";
import { innerObjects, isIdle } from "./rules/small-generator";
import { progress } from "./saves";
import { isFinished, stopNumberOf, trailOf, worldFor } from "./worlds";

beforeEach(() => loadSaves(memoryHost()));

const isReleased = (id) => id < "7" && !id.endsWith("16");
const [released, added] = [levelIds.filter(isReleased), levelIds.filter((id) => !isReleased(id))];

/** The same for a board however it is turned or mirrored. */
function shapeOf(board) {
  const transposed = (rows) => range(rows[0].length).map((x) => rows.map((row) => row[x]).join(""));
  const rows = rowsOf(board).map((row) => row.replace(/[\^>v<]/g, "^").replaceAll("B", "W"));
  return [rows, transposed(rows)]
    .flatMap((each) => [each, each.toReversed()])
    .flatMap((each) => [each, each.map((row) => Array.from(row).reverse().join(""))])
    .map((each) => each.join("/"))
    .sort((a, b) => (a < b ? -1 : 1))[0];
}

test("there are 132 levels, no two with the same name or alike under turning or mirroring", () => {
  const levels = levelIds.map((id) => campaignLevel(id));
  expect(new Set(levels.map(({ board }) => shapeOf(board))).size).toBe(132);
  expect(new Set(levels.map(({ name }) => name).filter(Boolean)).size).toBe(132);
  expect(shapeOf(boardOf(["PW.", "..G"]))).toBe(shapeOf(boardOf(["G.", ".W", ".P"])));
});

test.each(added)("%s is small, unique, within its limit and tight, and shows its idea", (id) => {
  const { board, limit } = campaignSetup(id);
  const puzzle = new Puzzle(board);
  const { moves, count } = puzzle.solve();
  const objects = innerObjects(board);

  expect(board.width * board.height).toBeLessThanOrEqual(80);
  expect(count).toBe(1n);
  expect(moves.length).toBeLessThanOrEqual(limit);
  expect(objects.filter((cell) => isIdle(board, cell, moves.length)).length).toBeLessThanOrEqual(
    objects.length / 4,
  );
  expect(shows(ideas[id], puzzle.routeOf(moves), puzzle)).toBe(true);
});

test("past the first lessons, no level falls to pressing the directions round and round", () => {
  const stirred = added.filter((id) => {
    const { board, limit } = campaignSetup(id);
    return stirringMoves(new Puzzle(board)) <= limit;
  });
  expect(stirred).toEqual(["7-01", "7-02", "8-01"]);
});

test("no idea appears more than twice", () => {
  const all = Object.values(ideas);
  expect(all.filter((idea) => all.filter((other) => other === idea).length > 2)).toEqual([]);
});

test.each(["7-01", "9-01"])("%s cannot be solved without its apple", (id) => {
  const { board } = campaignLevel(id);
  expect(new Puzzle({ ...board, tiles: board.tiles.replaceAll("O", ".") }).solve()).toBeUndefined();
});

test("Next level follows the trails, and a side path leads back to one", () => {
  expect(["1-06", "1-07", "1-15", "1-16", "9-10"].map(nextOnTrail)).toEqual([
    "1-09",
    "1-09",
    "1-16",
    "7-01",
    "9-12",
  ]);
  for (const world of range(9)) {
    expect(trailOf(world).length).toBeLessThanOrEqual(8);
    expect(levelsIn(world)).toEqual(expect.arrayContaining(trailOf(world)));
    expect(added).toContain(trailOf(world).at(-1));
  }
});

test("a new player meets an apple within ten levels and twins within twenty, and passes every trail", () => {
  const played = [firstUnsolved()];
  while (played.at(-1) !== "9-12") played.push(nextOnTrail(played.at(-1)));
  const levelsUntil = (tiles) => played.findIndex((id) => tiles.test(campaignLevel(id).board.tiles)) + 1;
  expect([levelsUntil(/O/), levelsUntil(/P.*P/), new Set(played).size]).toEqual([9, 17, 72]);
});

test.each(range(9))(
  "the stops of world %i are numbered along its trail, then along its side path",
  (world) => {
    const side = levelsIn(world).filter((id) => !trailOf(world).includes(id));
    const numbers = [...trailOf(world), ...side].map(stopNumberOf);
    expect(numbers).toEqual(range(levelsIn(world).length).map((index) => index + 1));
  },
);

test.each(range(9))("the trail of world %i rises to its finale", (world) => {
  const pars = trailOf(world).map((id) => campaignSetup(id).par);
  expect(pars.filter((par, index) => par < pars[index - 1] - 1)).toEqual([]);
  expect(pars.at(-1)).toBe(Math.max(...pars));
});

test("an own level keeps its look as it is edited", () => {
  const looks = levelsIn(0).map((id) => worldFor({ ...campaignSetup(id), mode: "board", name: "Mine" }));
  expect(new Set(looks).size).toBe(1);
});

test("Next level leads from a side path to a level that is not solved, and along the trail in order", () => {
  progress.set(Object.fromEntries(trailOf(0).map((id) => [id, { stars: 3, moves: 2 }])));
  expect([nextOnTrail("1-07"), nextOnTrail("1-06")]).toEqual(["7-01", "1-09"]);
});

test("a trail is finished by its finale, or by all that its world had in the first release", () => {
  const solved = (ids) => Object.fromEntries(ids.map((id) => [id, { stars: 1 }]));
  const meadow = levelsIn(0).filter(isReleased);
  expect([["1-16"], meadow, meadow.slice(1)].map((ids) => isFinished(0, solved(ids)))).toEqual([
    true,
    true,
    false,
  ]);
  expect(isFinished(8, solved(levelsIn(8).slice(0, -1)))).toBe(false);
});

test.each(released)("%s has one shortest solution, no staircase and no idle tile", (id) => {
  const level = campaignLevel(id);
  const { par, isUnique, longMoves } = appraise(level.board);

  expect(isUnique).toBe(true);
  expect(longMoves * 2).toBeGreaterThanOrEqual(par);
  expect(idleKinds(level.board, par)).toEqual([]);
});

test.each([0, 1, 2, 3, 4, 5])(
  "world %i opens small, rises steadily, and brings in its own tile and no later one",
  (world) => {
    const boards = levelsIn(world)
      .filter(isReleased)
      .map((id) => campaignLevel(id).board);
    const pars = boards.map((board) => appraise(board).par);
    expect(pars[0]).toBeLessThanOrEqual(3);
    expect(pars.slice(1).filter((par, index) => Math.abs(par - pars[index] - 1) > 2)).toEqual([]);
    for (const { tiles } of boards)
      expect(Object.values(kinds).findLastIndex((pattern) => tiles.match(pattern))).toBe(world - 1);
  },
);

test("the released levels keep their boards and their limits", () => {
  const setups = released.map((id) => campaignSetup(id));
  expect(
    hash(setups.map(({ board, limit }) => `${limit} ${board.width} ${board.tiles}`).join()),
  ).toMatchInlineSnapshot(`1419606822`);
});
