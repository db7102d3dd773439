import { expect, test } from "vitest";
import { boardOf, rowsOf } from "./board";
import { paintCell, resized } from "./editing";

const painted = (row, brush, ...cells) =>
  cells.reduce((board, cell) => paintCell(board, cell, brush), boardOf([row])).tiles;

test("the hedgehog moves, burrows pair up, and keys stop at four", () => {
  expect(painted("P..G", "P", 2)).toBe("..PG");
  expect(painted(".....", "1", 0, 1, 2, 2, 4)).toBe("112.2");
  expect(painted(".....", "K", 0, 1, 2, 3, 4)).toBe("KKKK.");
});

test("resizing keeps the hedge whole and stops at the limits", () => {
  const board = boardOf(["BBBB", "BPGB", "BBBB"]);
  expect(rowsOf(resized(resized(board, "width", 1), "height", 1))).toEqual([
    "BBBBB",
    "BPG.B",
    "B...B",
    "BBBBB",
  ]);
  expect(resized(board, "height", -1)).toEqual(board);
  expect(resized(boardOf([".".repeat(64)]), "width", 1).width).toBe(64);
});
