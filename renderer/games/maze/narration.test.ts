import { expect, test } from "vitest";
import { level } from "../../../tests/support/boards";
import { BoardFit } from "../../engine/drawing/board-fit";
import { right } from "../../engine/rules/direction";
import { describeWays } from "./narration";
import { play, start } from "./rules/game";
import { challengeOf } from "./rules/setup";

function describe(rows, moves = []) {
  const setup = challengeOf({ ...level(...rows), limit: 9 });
  const state = moves.reduce((before, move) => play(before, move), start(setup));
  return describeWays(state, new BoardFit(setup.board, setup.board, 0, false));
}

test("Describe places the keys that are left and the closed gates", () => {
  const rows = ["PKMKW", "WWDWW", "WWGWW"];
  const [second, fourth] = [2, 4].map((column) => `A key is at row 1, column ${column}.`);
  const gate = "A closed gate is at row 2, column 3.";
  expect(describe(rows)).toContain(`${second} ${fourth} ${gate}`);
  expect(describe(rows, [right])).toContain(`The flag is at row 3, column 3. ${fourth} ${gate}`);
  expect(describe(rows, [right, right])).toContain("column 3. The gates are open. Going");
});

test("Describe counts a wall of gates, and names none where there are none", () => {
  expect(describe(["PK...", "DDDDD", "....G"])).toContain("5 gates are closed.");
  expect(describe(["P.G"])).not.toMatch(/gate|key/);
});
