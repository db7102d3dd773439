import { expect, test } from "vitest";
import { fenced, painted, toyPuzzles } from "../../../../../tests/support/toy-courses";
import { boardOf } from "../../../../levels/board/board";
import { rollRules, stepsOf } from "../game";
import { lengthOf } from "../ground";
import { applesTaken } from "../run";
import { degreesOf } from "../tilt-input";
import { hare } from "./hare";

/** Plays what the Hare found through a player's inputs, and holds it to its promises. */
function provenRun(rows, wantsApples) {
  const board = boardOf(rows);
  const drive = hare(board, wantsApples);
  expect(drive).toBeDefined();
  const runs = [...stepsOf(rollRules.start({ rulesVersion: 2, board }), [drive.inputs])];
  const tips = runs.map(({ input }) => degreesOf(input)).map(({ x, y }) => lengthOf(x, y));
  expect(Math.max(...tips)).toBeLessThanOrEqual(12);
  expect(runs.at(-1).falls).toBe(0);
  expect(rollRules.outcome(runs.at(-1))).toEqual({ won: true, score: drive.time });
  return runs.at(-1);
}

test.each(Object.entries(toyPuzzles))("the Hare %s, without dawdling", (_, rows) => {
  expect(provenRun(rows, false).steps / 120).toBeLessThan(15);
});

test.each([
  [3, ["O....B..O", "..P..B.G.", "........O"]],
  [12, ["OO..OO..OO", "P...BB...G", "OO..OO..OO"]],
])("the Hare takes all of %i apples when asked", (count, rows) => {
  expect(applesTaken(provenRun(fenced(...rows), true))).toBe(count);
});

test("the Hare leaves alone a conker that it does not need", () => {
  const timeWith = (conker) =>
    provenRun(fenced("P..........G", "............", `X.......${conker}...`), false).steps;
  expect(timeWith("L")).toBeLessThan(timeWith(".") * 1.05);
});

test.each(["PWG", "PXG", "PDKG", "P.ZGBS", "PJXXXXXXG", "PNG", "PL.XX.G"])(
  "the Hare finds no way in %s",
  (row) => {
    expect(hare(boardOf(fenced(row)), false, { breadths: [20], budget: 300_000 })).toBeUndefined();
  },
);

test("the Hare stops at its budget, also while it draws maps for 4,000 apples", () => {
  const board = boardOf(painted(64, 64, (x, y) => (y === 0 ? ("PG"[x] ?? "O") : "O")));
  expect(hare(board, true, { breadths: [50], budget: 500_000 })).toBeUndefined();
});
