import fc from "fast-check";
import { expect, test } from "vitest";
import { level } from "../../../../tests/support/boards";
import { crowdedLevel } from "../../../../tests/support/files";
import { readLevel, writeLevel } from "../../../../tests/support/level-files";
import { plainMove, plainStart } from "../../../../tests/support/plain-puzzle";
import { MoveLog } from "../../../engine/rules/move-log";
import { hash } from "../../../engine/rules/random";
import { describeMove, describeWays } from "../narration";
import { hintFor, mazeRules } from "./game";
import { Puzzle } from "./puzzle";
import { challengeOf, difficultyIds, looseKinds } from "./setup";
import { generateLoose, stoppers } from "./small-generator";

const hedged = (...rows) => {
  const edge = "B".repeat(rows[0].length + 2);
  return level(edge, ...rows.map((row) => `B${row}B`), edge);
};
const played = (rows, moves) =>
  new MoveLog(
    mazeRules,
    challengeOf(level(...rows)),
    Array.from(moves, (letter) => "URDL".indexOf(letter)),
  );

test.each([
  [["PO.XG"], 1],
  [["P..XG"], null],
  [["P.OG."], 1],
  [["POG"], null],
  [["POMG"], null],
  [["PGP.G"], 1],
  [["PPG.G"], null],
  [["PK..G", "P.D.G"], 1],
  [["P.K.G", "P.D.G"], 2],
])("%j inside hedges has par %s", (rows, par) => {
  expect(challengeOf(hedged(...rows)).par).toBe(par);
});

test("a move in which anything would slide for ever is put back and spent", () => {
  expect(played(["P.WG", "O..."], "R").state).toMatchObject({ cells: [0, 4], movesUsed: 1 });
});

test("a move is free only if nothing can move", () => {
  expect(played(["POWGW"], "R").state.movesUsed).toBe(0);
  expect(played(["PWGWW", "O.WWW"], "R").state.movesUsed).toBe(1);
});

test("either twin in a pit loses the level", () => {
  expect(played(["PGW", "PXG"], "R").state.outcome).toBe("pit");
});

test("the words name each thing, and a hint knows them", () => {
  const view = { toScreen: (way) => way, seenAt: (cell) => [cell, 0] };
  const { state, states } = played(["WPOX.MGW"], "R");
  expect(describeMove(state.puzzle, state.move, view)).toBe(
    "The hedgehog stops at row 1, column 6. The apple fills the pit at row 1, column 4.",
  );
  expect(describeWays(states[0], view)).toContain("The apple is at row 1, column 3.");
  expect(hintFor(states)).toEqual({ kind: "move", direction: 1 });
});

const anyPuzzle = fc
  .record({
    width: fc.integer({ min: 3, max: 5 }),
    height: fc.integer({ min: 3, max: 4 }),
    pieces: fc.constantFrom("PGO", "PGOO", "PGOOO", "PPGG", "PPGGO", "PPGGOO", "PGOKD", "PPGGKKD"),
  })
  .chain(({ width, height, pieces }) => {
    const length = width * height;
    return fc
      .tuple(
        fc.array(fc.constantFrom(...Array.from(".....WWWMX")), { minLength: length, maxLength: length }),
        fc.shuffledSubarray([...Array(length).keys()], {
          minLength: pieces.length,
          maxLength: pieces.length,
        }),
      )
      .map(([tiles, places]) => {
        places.forEach((cell, index) => (tiles[cell] = pieces[index]));
        return { width, height, tiles: tiles.join("") };
      });
  });

test("the solver finds the par and the count that trying every move under plain rules finds", () => {
  const ways = [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ];
  let solvable = 0;
  fc.assert(
    fc.property(anyPuzzle, (board) => {
      const solution = new Puzzle(board).solve();
      let states = [plainStart(board)];
      for (let depth = 1; depth <= Math.min(4, solution?.moves.length ?? 4); depth++) {
        states = states
          .filter(({ end }) => !end)
          .flatMap((state) => ways.flatMap((way) => plainMove(board, state, way) ?? []));
        const wins = states.filter(({ end }) => end === "won").length;
        expect(BigInt(wins)).toBe(depth === solution?.moves.length ? solution.count : 0n);
        solvable += Number(wins > 0);
      }
    }),
    { numRuns: 300 },
  );
  expect(solvable).toBeGreaterThan(50);
});

test("a board with too many positions is given up on, never called unsolvable, and still plays", () => {
  const challenge = challengeOf(readLevel(crowdedLevel));
  expect(challenge).toMatchObject({ par: null, gaveUp: true });
  expect(new MoveLog(mazeRules, challenge, [1, 2]).state.movesUsed).toBe(2);
});

test("endless levels with loose things are unique, use them, and keep their boards", () => {
  const prints = looseKinds.flatMap((kind) =>
    difficultyIds.map((difficulty) => {
      const { board } = generateLoose("a", kind, difficulty);
      const puzzle = new Puzzle(board);
      const { moves, count } = puzzle.solve();
      expect(count).toBe(1n);
      expect(puzzle.routeOf(moves).flatMap((move) => stoppers(move, puzzle))).not.toEqual([]);
      expect(readLevel(writeLevel({ board, name: "a" })).board).toEqual(board);
      return hash(board.tiles);
    }),
  );
  expect(prints.join(" ")).toMatchInlineSnapshot(
    `"-1194181403 1668524527 -1944534625 -1185093023 1370490927 841277863 -2083539509 -1466937469"`,
  );
});
