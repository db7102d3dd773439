import fc from "fast-check";
import { expect, test } from "vitest";
import { neighbour } from "../../../../engine/rules/direction";
import { range } from "../../../../engine/rules/lists";
import { Board } from "./board";
import { Evaluation, worth, worthApart } from "./evaluation";

const [width, height] = [8, 6];
const around = (cell) => range(4).map((way) => neighbour(cell, way, width, height));
const colourOf = (cell) => ((cell % width) + Math.floor(cell / width)) % 2;

function distances(from, cells) {
  const found = new Map([[from, 0]]);
  for (const [cell, distance] of found)
    for (const next of around(cell))
      if (cells.includes(next) && !found.has(next)) found.set(next, distance + 1);
  found.delete(from);
  return found;
}
const reachable = (from, cells) => [...distances(from, cells).keys()];

/** The evaluation as its description reads: separate floods, and doors found by removing each cell in turn. */
function plainJudge(free, me, rival) {
  const floods = [distances(me, free), distances(rival, free)];
  const areApart = ![...floods[0].keys()].some((cell) => floods[1].has(cell));
  const [cellWorth, sideWorth] = areApart ? [1, 0] : [worth.cell, worth.side];

  const [first, second] = [me, rival].map((head, side) => {
    const distanceTo = (cell) => floods[side].get(cell) ?? 0;
    const own = [...floods[side].keys()].filter(
      (cell) => distanceTo(cell) < (floods[1 - side].get(cell) ?? Infinity),
    );
    const chainsFrom = (door, cells) =>
      around(door)
        .filter((cell) => cells.includes(cell))
        .map((entry) => {
          const part = [entry, ...reachable(entry, cells)];
          const behind = new Map(
            part.map((cell) => {
              const rest = part.filter((other) => other !== cell);
              const stillReached = reachable(door, rest);
              return [cell, rest.filter((other) => !stillReached.includes(other))];
            }),
          );
          const chamber = part.filter((cell) => ![...behind.values()].flat().includes(cell));
          const like = chamber.filter((cell) => colourOf(cell) === colourOf(door)).length;
          const pathTo = (isLike) =>
            (isLike
              ? 2 * Math.min(chamber.length - like, like)
              : 2 * Math.min(chamber.length - like - 1, like) + 1) * cellWorth;
          const openSides = chamber.flatMap(around).filter((cell) => free.includes(cell));
          const onward = chamber.flatMap((cell) =>
            chainsFrom(cell, behind.get(cell)).map((chain) => ({ ...chain, cell })),
          );
          const quiet = onward
            .filter(({ isContested }) => !isContested)
            .map(({ cell, value }) => pathTo(colourOf(cell) === colourOf(door)) + value);
          const filled = Math.max(pathTo(true), pathTo(false), ...quiet) + openSides.length * sideWorth;
          const hurried = Math.max(
            0,
            ...onward
              .filter(({ isContested }) => isContested)
              .map(({ cell, value }) => value + (distanceTo(cell) - distanceTo(door)) * worth.step),
          );
          return {
            value: Math.max(filled, hurried),
            isContested: hurried > filled || openSides.some((cell) => !own.includes(cell)),
          };
        });
    return Math.max(0, ...chainsFrom(head, own).map(({ value }) => value));
  });
  const lead = first - second;
  return areApart ? worthApart(lead) : lead;
}

test("the fast evaluation agrees with a plain, slow one", () => {
  const board = new Board(width, height);
  const evaluation = new Evaluation(board);
  const kinds = new Set();
  fc.assert(
    fc.property(fc.shuffledSubarray(range(width * height), { minLength: 10, maxLength: 30 }), (blocked) => {
      const [me, rival] = blocked;
      board.load(Uint8Array.from(range(width * height), (cell) => Number(blocked.includes(cell))));
      const free = range(width * height).filter((cell) => !blocked.includes(cell));
      const value = plainJudge(free, me, rival);
      expect(evaluation.judge(me, rival)).toBe(value);
      for (const floor of [value - 200, value - 1, value, value + 200]) {
        expect(evaluation.judge(me, rival, floor, floor + 1) > floor).toBe(value > floor);
      }
      kinds.add(evaluation.leadIfApart(me, rival) === undefined);
    }),
    { numRuns: 400 },
  );
  expect(kinds.size).toBe(2);
});
