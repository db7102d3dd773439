import fc from "fast-check";
import { expect, test } from "vitest";
import { anyBoard } from "../../../tests/support/boards";
import { directions, down, left, right, up } from "../../engine/rules/direction";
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
  expect(rowsOf(resized(resized(board, right, 1), down, 1))).toEqual(["BBBBB", "BPG.B", "B...B", "BBBBB"]);
  expect(rowsOf(resized(resized(board, left, 1), up, 1))).toEqual(["BBBBB", "B...B", "B.PGB", "BBBBB"]);
  expect(resized(board, down, -1)).toEqual(board);
  expect(resized(boardOf([".".repeat(64)]), right, 1).width).toBe(64);
});

test("shrinking pushes the flag in, and stops where the pieces have no room", () => {
  const board = boardOf(["BBBBB", "BP.GB", "BBBBB"]);
  const narrow = resized(board, right, -1);
  expect(rowsOf(narrow)).toEqual(["BBBB", "BPGB", "BBBB"]);
  expect(resized(narrow, right, -1)).toBe(narrow);
});

test("no resizing loses the hedgehog, the flag, a key or a burrow", () => {
  const piecesOf = ({ tiles }) => tiles.match(/[PGK1-9]/g).sort();
  const anyStep = fc.tuple(fc.constantFrom(...directions), fc.constantFrom(1, -1, -1));
  fc.assert(
    fc.property(anyBoard, fc.array(anyStep), (board, steps) => {
      const after = steps.reduce((each, [edge, change]) => resized(each, edge, change), board);
      expect(piecesOf(after)).toEqual(piecesOf(board));
    }),
  );
});
