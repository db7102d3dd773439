import fc from "fast-check";
import { expect, test } from "vitest";
import { met, tipped, toyRunOn } from "../../../../../tests/support/roll";
import { boardOf } from "../../../../levels/board/board";
import { rollRules } from "../game";

const railed = (...rows) => rollRules.start({ rulesVersion: 2, board: boardOf(rows), hasRails: true });
const walled = (...rows) => {
  const hedge = "B".repeat(rows[0].length + 2);
  return [hedge, ...rows.map((row) => `B${row}B`), hedge];
};
const tilts = fc.array(fc.tuple(fc.integer({ min: -14, max: 14 }), fc.integer({ min: -14, max: 14 })), {
  minLength: 12,
  maxLength: 12,
});

test("a rail knocks back a hedgehog that would have fallen", () => {
  const rows = walled("P....XX.G");
  expect(tipped(toyRunOn(...rows), 20, 0).falls).toBeGreaterThan(0);
  expect(tipped(railed(...rows), 20, 0, met("knock")).ball.x).toBeLessThan(6.2);
  expect(tipped(railed(...rows), 20, 0)).toMatchObject({ falls: 0, isFinished: false });
});

test.each([
  ["a ledge one cell wide", ["XXXXXXX", "P.....G", "XXXXXXX"]],
  ["a spring", ["P......JXX......G"]],
  ["a pit that a conker plugs", ["P.L..X..G"]],
  ["a raft", ["P..RXX..G"]],
])("rails leave the way open by %s", (_, rows) => {
  const run = tipped(tipped(railed(...walled(...rows)), 10, 0), 10, 0);
  expect(run).toMatchObject({ falls: 0, isFinished: true });
});

test("no tipping takes a hedgehog past rails, or off a raft", () => {
  const rows = walled("..X..XXXX...", ".....XXXX.X.", "..P..RXXX...", "X....XXXX...", "XX...XXXXB.G");
  fc.assert(
    fc.property(tilts, (each) => {
      let run = railed(...rows);
      for (const [x, y] of each) {
        const { steps } = run;
        run = tipped(run, x, y, (next) => next.isFinished || next.steps % 90 === 0 || next.steps === steps);
      }
      expect(run.falls).toBe(0);
    }),
    { numRuns: 60 },
  );
});
