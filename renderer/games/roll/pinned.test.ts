import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import released from "../../../tests/fixtures/roll-released.json";
import toys from "../../../tests/fixtures/roll-toys.json";
import { randomInputs } from "../../../tests/support/toy-courses";
import { boardOf } from "../../levels/board/board";
import { courseSetup } from "./courses";
import { rollRules, stepsOf } from "./rules/game";
import { medalTimesOf } from "./rules/medals";
import { toyTile } from "./rules/toybox/tiles";

// Replays, ghosts and medals rest on these runs. A change that moves one is a new version of the rules.

test.each(Object.entries(released))("%s has the medals, and every step, of its release", (id, pinned) => {
  const setup = courseSetup(id);
  const digest = createHash("sha256").update(setup.board.tiles);
  let run = rollRules.start(setup);
  for (const input of randomInputs(id, 3000)) {
    run = run.physics.step(run, input);
    const { ball, steps, falls, taken, isFinished } = run;
    digest.update([ball.x, ball.y, ball.velocity.x, ball.velocity.y, steps, falls, taken, isFinished].join());
  }
  expect({
    pilot: setup.pilotTime,
    ...medalTimesOf(setup),
    digest: digest.digest("hex").slice(0, 16),
  }).toEqual(pinned);
});

const board = boardOf(toys.rows);
const stepsIn = ({ moves }) => [...stepsOf(rollRules.start({ rulesVersion: 2, board }), moves)];

test.each(Object.entries(toys.runs))("the %s run under rules 2 keeps its every bit", (_, pinned) => {
  const run = stepsIn(pinned).at(-1);
  const { steps, falls, taken, memory } = run;
  const bodies = run.bodies.map(({ x, y, velocity, isDone }) => [x, y, velocity.x, velocity.y, isDone]);
  expect(rollRules.outcome(run)).toEqual(pinned.outcome);
  expect({ steps, falls, taken, memory: [...memory], bodies }).toEqual(pinned.end);
});

test("the winning run meets every toy", () => {
  const lieStill = [toyTile.hill, toyTile.hollow, toyTile.ice];
  const met = stepsIn(toys.runs.winning).flatMap(({ events, course, ball }) => [
    ...events.map(({ kind, cell }) => (kind === "toy" ? board.tiles[cell] : kind)),
    ...lieStill.filter((symbol) => symbol === board.tiles[course.cellOf(ball)]),
  ]);
  expect(met).toEqual(expect.arrayContaining([...Object.values(toyTile), "clack", "home", "burrow", "key"]));
});
