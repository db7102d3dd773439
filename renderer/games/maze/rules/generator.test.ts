import fc from "fast-check";
import { expect, test } from "vitest";
import { readLevel, writeLevel } from "../../../../tests/support/level-files";
import { hash } from "../../../engine/rules/random";
import { endlessName } from "../names";
import { appraise, idleKinds } from "./appraisal";
import { difficulties, generate } from "./generator";

const named = ({ title, ...level }) => ({ ...level, name: endlessName(title) });

test.each([
  ["easy", 3, 6],
  ["medium", 7, 11],
  ["hard", 12, 17],
  ["expert", 18, 25],
])("any %s level has par %i to %i and is a good one", (difficulty, low, high) => {
  let wrapping = 0;
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const level = named(generate(seed, difficulty));
      const { par, isUnique, longMoves, temptingStops, wraps } = appraise(level.board);
      expect(level).toMatchObject({ limit: par + 3, board: { width: 17, height: 12 } });
      expect([par >= low, par <= high, isUnique, longMoves * 2 >= par, temptingStops * 2 > par]).toEqual([
        true,
        true,
        true,
        true,
        true,
      ]);
      expect(idleKinds(level.board, par)).toEqual([]);
      expect(readLevel(writeLevel(level))).toEqual(level);
      wrapping += Number(wraps);
    }),
    { numRuns: 30 },
  );
  expect(wrapping).toBeGreaterThan(10);
});

test("seeds keep their boards, because shared game IDs depend on it", () => {
  const prints = Object.keys(difficulties).flatMap((difficulty) =>
    ["a", "2026-12-25"].map((seed) => hash(writeLevel(named(generate(seed, difficulty))))),
  );
  expect(prints.join(" ")).toMatchInlineSnapshot(
    `"1058370995 -567273057 -1470695921 887484799 -1725114328 -793083516 -167344446 -1754308105"`,
  );
});
