import { expect, test } from "vitest";
import { campaignLevel, levelIds, levelsIn } from "./campaign";
import { appraise, idleKinds, kinds } from "./rules/appraisal";
import { setupOf } from "./rules/setup";

test("there are 90 levels, no two with the same board or name", () => {
  const levels = levelIds.map((id) => campaignLevel(id));
  expect(new Set(levels.map(({ board }) => board.tiles)).size).toBe(90);
  expect(new Set(levels.map(({ name }) => name).filter(Boolean)).size).toBe(90);
});

test.each(levelIds)("%s has one shortest solution within its limit, no staircase and no idle tile", (id) => {
  const level = campaignLevel(id);
  const { par, isUnique, longMoves } = appraise(level.board);
  expect(par).toBeLessThanOrEqual(setupOf(level, "campaign").limit);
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
