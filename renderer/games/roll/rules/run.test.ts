import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { met, runOn, tipped } from "../../../../tests/support/roll";
import { MoveLog } from "../../../engine/rules/move-log";
import { bounced } from "./ball";
import { rollRules, timeOf } from "./game";
import { medalFor, targetAfter } from "./medals";
import { keysLeft, step } from "./run";
import { inputKinds, inputOf } from "./tilt-input";

const length = (x, y) => Math.sqrt(x * x + y * y);
const speedOf = ({ velocity }) => length(velocity.x, velocity.y);

test("the clock starts when the ball first moves, and a tremor is no move", () => {
  const start = runOn("P...G");
  expect(tipped(start, 0.5, 0.4)).toMatchObject({ steps: 0, ball: start.ball });
  expect(step(start, inputOf({ x: 1, y: 0 })).steps).toBe(1);
});

test("the further the tip, the sooner the flag, up to 20°", () => {
  const times = [4, 8, 12, 20, 60].map((degrees) => timeOf(tipped(runOn("BP..........GB"), degrees, 0)));
  expect(times).toEqual([326, 206, 160, 118, 118]);
});

test("the ball runs along a wall as fast as in the open", () => {
  const [along, open] = ["B", "."].map((wall) =>
    tipped(runOn("P" + ".".repeat(40), wall.repeat(41)), 6, 6, (run) => run.steps === 240),
  );
  expect(along.ball.x).toBe(open.ball.x);
});

test("a bounce keeps 0.3 of the speed into the wall", () => {
  const { ball, events } = tipped(runOn("P....W"), 10, 0, met("knock"));
  expect(ball.velocity.x).toBeCloseTo(-0.3 * events[0].speed);
  expect(ball.x).toBeCloseTo(5 - 0.36);
});

test("mud slows, wind pushes, and an edge leads round", () => {
  const timeOver = (middle) => tipped(runOn(`P${middle.repeat(6)}G`), 8, 0).steps;
  expect([">", ".", "<", "M"].map(timeOver)).toEqual(
    [">", ".", "<", "M"].map(timeOver).toSorted((a, b) => a - b),
  );
  expect(new Set([">", ".", "<", "M"].map(timeOver)).size).toBe(4);
  expect(tipped(runOn(".PW.G."), -8, 0).isFinished).toBe(true);
});

test("a fallen ball is back within a second, at rest at its last prize, and the clock has run on", () => {
  const fallen = tipped(runOn("P.K.O..X.G"), 8, 0, met("fall"));
  const back = tipped(fallen, 8, 0, met("return"));
  expect(back.ball).toEqual({ x: 4.5, y: 0.5, velocity: { x: 0, y: 0 } });
  expect(back.steps - fallen.steps).toBe(96);
  expect(tipped(runOn("P..X.G"), 8, 0, met("return")).ball.x).toBe(0.5);
});

test("no ball threads between two pits", () => {
  const start = runOn("P.X.G", "..X..");
  const between = { ...start, steps: 1, ball: { x: 1, y: 1, velocity: { x: 24, y: 0 } } };
  expect(tipped(between, 20, 0, (run) => run.falls > 0 || run.ball.x > 3).falls).toBe(1);
});

test("a burrow keeps speed and direction, and does not swallow the ball again", () => {
  const out = tipped(runOn("P..1W1...GW"), 8, 0, met("burrow"));
  expect(out.ball.x).toBe(5.5);
  expect(out.ball.velocity.x).toBeGreaterThan(4);
  expect(tipped(out, 8, 0, (run) => run.isFinished || met("burrow")(run)).isFinished).toBe(true);
});

test("a gate holds until every key is taken", () => {
  const atGate = tipped(runOn("WK.P.D.GW"), 8, 0);
  expect(atGate.isFinished).toBe(false);
  expect(tipped(tipped(atGate, -8, 0, met("key")), 8, 0).isFinished).toBe(true);
});

const anyCourse = fc
  .array(fc.constantFrom(...Array.from("........WWBXXMD^>v<O")), { minLength: 35, maxLength: 35 })
  .map((cells) =>
    runOn(
      ...["P", ...cells]
        .join("")
        .replace(/(?<=^.{20})./, "K")
        .match(/.{6}/g),
    ),
  );
const anyTilts = fc.array(fc.tuple(fc.nat(inputKinds - 1), fc.integer({ min: 1, max: 90 })), {
  minLength: 8,
});
const anyVelocity = fc.record({ x: fc.integer({ min: -24, max: 24 }), y: fc.integer({ min: -24, max: 24 }) });

/** From a point to a cell's square, or with `size` 0 to its centre. The edges wrap. */
function distanceTo(ground, cell, point, size) {
  const { x, y } = ground.between(point, ground.centreOf(cell));
  return length(Math.max(0, Math.abs(x) - size / 2), Math.max(0, Math.abs(y) - size / 2));
}

test("at any speed, the ball ends no step in a wall, and crosses no wall or pit unseen", () => {
  fc.assert(
    fc.property(anyCourse, anyVelocity, anyTilts, (start, velocity, tilts) => {
      const { ground } = start;
      let run = { ...start, steps: 1, ball: { ...start.ball, velocity } };
      for (const input of tilts.flatMap(([each, count]) => Array(count).fill(each))) {
        const before = run;
        run = step(before, input);
        if (before.fallLeft > 0) continue;
        const way = ground.between(before.ball, run.ball);
        const points = [0.25, 0.5, 0.75, 1].map((share) => ({
          x: before.ball.x + way.x * share,
          y: before.ball.y + way.y * share,
        }));
        for (const [cell, symbol] of Array.from(ground.board.tiles).entries()) {
          const isWall = "WB".includes(symbol) || (symbol === "D" && keysLeft(before) > 0);
          if (!isWall && symbol !== "X") continue;
          const gaps = points.map((point) => distanceTo(ground, cell, point, Number(isWall)));
          if (isWall && (gaps[3] < 0.36 - 1e-9 || Math.min(...gaps) === 0)) return false;
          if (symbol === "X" && Math.min(...gaps) < 0.42 - 1e-9 && run.fallLeft === 0) return false;
        }
      }
      return true;
    }),
    { numRuns: 300 },
  );
});

test("a bounce never adds speed", () => {
  const anyShare = fc.integer({ min: 20, max: 80 }).map((hundredths) => hundredths / 100);
  fc.assert(
    fc.property(anyCourse, anyShare, anyShare, anyVelocity, ({ ground }, x, y, velocity) => {
      const ball = { x, y, velocity };
      return speedOf(bounced(ground, ball, false).ball) <= speedOf(ball) + 1e-9;
    }),
    { numRuns: 2000 },
  );
});

test("a recorded run keeps its every bit", () => {
  const { setup, moves } = JSON.parse(readFileSync("tests/fixtures/roll-run.json", "utf8")).data.saves[
    "roll-replays"
  ].data["4-05"].best;
  const { steps, falls, ball } = new MoveLog(rollRules, setup, moves).state;
  expect({ steps, falls, ball }).toEqual({
    steps: 2185,
    falls: 1,
    ball: {
      x: 29.953407095653862,
      y: 18.570738441505874,
      velocity: { x: -8.942244193474865, y: -0.30493945761145536 },
    },
  });
});

test("gold is a quarter over the autopilot's time and silver three quarters, rounded up to a tenth", () => {
  const course = { rulesVersion: 1, pilotTime: 989 };
  expect([1240, 1241, 1740, 1741].map((time) => medalFor(time, course))).toEqual([
    "gold",
    "silver",
    "silver",
    "bronze",
  ]);
  expect(targetAfter(1300, course)).toEqual({ prize: "gold", time: 1240 });
});
