import fc from "fast-check";
import { expect, test } from "vitest";
import { anyBoard, level } from "../../../../tests/support/boards";
import { directions } from "../../../engine/rules/direction";
import { MoveLog } from "../../../engine/rules/move-log";
import { statusOf } from "../narration";
import { hintFor, play, starsFor, start } from "./game";
import { challengeOf } from "./setup";
import { SlideMap } from "./slide";
import { Solver } from "./solver";

const played = (rows, moves) =>
  new MoveLog(
    { start, play },
    challengeOf(level(...rows)),
    Array.from(moves, (letter) => "URDL".indexOf(letter)),
  );

test.each([
  ["stops before a rock", ["P..WG"], "R", 2, "playing"],
  ["wraps round the edge", ["..WPWG", "W....."], "D", 3, "playing"],
  ["comes back in at the other side", ["..WGWP"], "R", 1, "playing"],
  ["is caught by the flag in passing", ["P.G..W"], "R", 2, "solved"],
  ["stops in mud", ["P.M.WG"], "R", 2, "playing"],
  ["leaves mud freely", ["P.M.WG"], "RR", 3, "playing"],
  ["falls into a pit", ["P.X.G"], "R", 2, "pit"],
  ["is turned by an arrow", ["Pv.", "W.W", "GWW"], "R", 4, "playing"],
  ["ends on an arrow whose way is blocked, and leaves it freely", ["Pv.W", "GWWW"], "RR", 2, "playing"],
  ["comes out of the twin burrow", ["P1W1.WG"], "R", 4, "playing"],
  ["ends on a twin whose way is blocked", ["P1W1WG"], "R", 3, "playing"],
  ["is blocked by a gate while a key is left", ["PK.DGK"], "R", 2, "playing"],
  ["passes a gate that opened mid-slide", ["PKKDG"], "R", 4, "solved"],
  ["wins on the last move", ["moves: 1", "PG"], "R", 1, "solved"],
  ["runs out of moves", ["moves: 1", "P.WG"], "R", 1, "out-of-moves"],
])("the hedgehog %s", (_name, rows, moves, cell, outcome) => {
  expect(played(rows, moves).state).toMatchObject({ cells: [cell], outcome, movesUsed: moves.length });
});

test("a push against a rock is free", () => {
  expect(played(["PW.G"], "RRR").moves).toEqual([]);
});

test("an endless slide shows a lap, gives back the key and spends the move", () => {
  const { state } = played(["PK.", "WGW"], "R");
  expect(state).toMatchObject({ cells: [0], keys: 0, movesUsed: 1, move: { end: "endless" } });
  expect(state.move.frames).toHaveLength(4);
});

test("undo climbs out of a pit, and a restart can be redone", () => {
  const log = played(["P.MX", "WWWG"], "RR");
  log.undo();
  expect(log.state).toMatchObject({ cells: [2], outcome: "playing" });
  log.rewind();
  log.redo();
  expect(log.state.cells).toEqual([2]);
});

test("stars", () => {
  expect([4, 5, 6, 7].map((moves) => starsFor(moves, 4, false))).toEqual([3, 2, 2, 1]);
  expect(starsFor(4, 4, true)).toBe(2);
});

test("a hint gives the best move, or how far to undo", () => {
  const rows = ["moves: 3", "BBBBBBB", "B.MPMGB", "BBBBBBB"];
  expect(hintFor(played(rows, "").states)).toEqual({ kind: "move", direction: 1 });
  expect(hintFor(played(rows, "LLR").states)).toEqual({ kind: "undo", moves: 2 });
  expect(hintFor(played(["PWGW"], "").states)).toEqual({ kind: "hopeless" });
});

test("the status ends with the moves left", () => {
  expect(statusOf(played(["moves: 1", "PG"], "").state, "")).toBe("1 move left");
  expect(statusOf(played(["moves: 1200", "PG"], "").state, "Undone.")).toBe("Undone. 1200 moves left");
});

test("every slide ends", () => {
  fc.assert(
    fc.property(anyBoard, fc.constantFrom(...directions), (board, direction) => {
      const slides = new SlideMap(board);
      expect(slides.slide(slides.start, direction).steps.length).toBeLessThanOrEqual(
        board.tiles.length * 4 * 4,
      );
    }),
    { numRuns: 1000 },
  );
});

test("the solver's answer replays to a win, and trying every move finds the same par and count", () => {
  let solved = 0;
  fc.assert(
    fc.property(anyBoard, (board) => {
      const solution = new Solver(new SlideMap(board)).solve();
      const setup = challengeOf({ board, limit: 99 });
      if (solution) {
        solved++;
        expect(new MoveLog({ start, play }, setup, solution.moves).state.outcome).toBe("solved");
      }

      let states = [start(setup)];
      for (let depth = 1; depth <= Math.min(5, solution?.moves.length ?? 5); depth++) {
        states = states.flatMap((state) => directions.flatMap((direction) => play(state, direction) ?? []));
        const wins = states.filter(({ outcome }) => outcome === "solved").length;
        expect(BigInt(wins)).toBe(depth === solution?.moves.length ? solution.count : 0n);
      }
    }),
    { numRuns: 600 },
  );
  expect(solved).toBeGreaterThan(150);
});
