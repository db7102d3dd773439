import fc from "fast-check";
import { expect, test } from "vitest";
import { range, sum } from "../../../../engine/lists";
import { Random } from "../../../../engine/random";
import { BitEvaluation } from "./bit-evaluation";
import { Board } from "./board";
import { Evaluation } from "./evaluation";
import { worth } from "./judge";

/** The evaluation as its description reads, a cell at a time. Undefined if the riders are apart. */
function plainLead(walls, width, me, rival) {
  const freeAround = (cell) =>
    [cell - width, cell + 1, cell + width, cell - 1].filter((next) => !walls[next]);
  const [mine, theirs] = [me, rival].map((head) => {
    const distances = new Map([[head, 0]]);
    for (const [cell, distance] of distances)
      for (const next of freeAround(cell)) if (!distances.has(next)) distances.set(next, distance + 1);
    distances.delete(head);
    return distances;
  });
  if (![...mine.keys()].some((cell) => theirs.has(cell))) return undefined;
  const groundOf = (own, other) =>
    sum(
      [...own]
        .filter(([cell, distance]) => distance < (other.get(cell) ?? Infinity))
        .map(([cell]) => worth.cell + freeAround(cell).length * worth.side),
    );
  return groundOf(mine, theirs) - groundOf(theirs, mine);
}

test("the bit-parallel evaluation agrees with a plain, slow one, on boards up to 32 cells high", () => {
  const kinds = new Set();
  const heights = fc.oneof(fc.integer({ min: 4, max: 32 }), fc.constant(32));
  fc.assert(
    fc.property(fc.integer({ min: 4, max: 40 }), heights, fc.nat(), (width, height, seed) => {
      const random = new Random(`${seed}`);
      const inside = range(width * height).filter(
        (cell) => cell > width && cell < width * (height - 1) && (cell + 1) % width >= 2,
      );
      const [me, rival, ...others] = random.shuffled(inside);
      const walls = new Uint8Array(width * height).fill(1);
      for (const cell of others.slice(random.below(others.length >> 1))) walls[cell] = 0;
      const board = new Board(width, height);
      board.load(walls);
      const chambers = new Evaluation(board);
      const evaluation = new BitEvaluation(board, chambers);

      const lead = plainLead(walls, width, me, rival);
      expect(board.isCompact).toBe(true);
      expect(evaluation.judge(me, rival)).toBe(lead ?? chambers.judge(me, rival));
      expect(evaluation.leadIfApart(me, rival) === undefined).toBe(lead !== undefined);
      kinds.add(lead === undefined);
    }),
    { numRuns: 400 },
  );
  expect(kinds.size).toBe(2);
});

test.each([
  ["too high", 5, 33, []],
  ["open at the side", 5, 5, [10]],
  ["open at the foot", 5, 5, [22]],
])("a board that is %s is not compact", (_why, width, height, gaps) => {
  const board = new Board(width, height);
  board.load(Uint8Array.from(range(width * height), (cell) => Number(![12, ...gaps].includes(cell))));
  expect(board.isCompact).toBe(false);
});
