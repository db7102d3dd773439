import { expect, test } from "vitest";
import { hash } from "../../engine/random";
import { campaignLevel, campaignSetup, levelIds, levelsIn } from "./campaign";
import { appraise, idleKinds, kinds } from "./rules/appraisal";

test("there are 90 levels, no two with the same board or name", () => {
  const levels = levelIds.map((id) => campaignLevel(id));
  expect(new Set(levels.map(({ board }) => board.tiles)).size).toBe(90);
  expect(new Set(levels.map(({ name }) => name).filter(Boolean)).size).toBe(90);
});

test.each(levelIds)("%s has one shortest solution, no staircase and no idle tile", (id) => {
  const level = campaignLevel(id);
  const { par, isUnique, longMoves } = appraise(level.board);

  expect(isUnique).toBe(true);
  expect(longMoves * 2).toBeGreaterThanOrEqual(par);
  expect(idleKinds(level.board, par)).toEqual([]);
});

test.each([0, 1, 2, 3, 4, 5])(
  "world %i opens small, rises steadily, and brings in its own tile and no later one",
  (world) => {
    const boards = levelsIn(world).map((id) => campaignLevel(id).board);
    const pars = boards.map((board) => appraise(board).par);
    expect(pars[0]).toBeLessThanOrEqual(3);
    expect(pars.slice(1).filter((par, index) => Math.abs(par - pars[index] - 1) > 2)).toEqual([]);
    for (const { tiles } of boards)
      expect(Object.values(kinds).findLastIndex((pattern) => tiles.match(pattern))).toBe(world - 1);
  },
);

test("the released levels keep their boards and their limits", () => {
  const released = levelIds.filter((id) => id < "7").map((id) => campaignSetup(id));
  expect(
    hash(released.map(({ board, limit }) => `${limit} ${board.width} ${board.tiles}`).join()),
  ).toMatchInlineSnapshot(`1419606822`);
});
