import { describe, expect, test } from "vitest";
import { met, tipped, toyRunOn } from "../../../../../tests/support/roll";
import { fenced, painted } from "../../../../../tests/support/toy-courses";
import { range } from "../../../../engine/rules/lists";
import { lengthOf } from "../ground";
import { speedOf } from "../toybox/body";
import { raftReach } from "./raft";
import { laneOf, raftAt } from "./raft-lane";
import { stepsToShut } from "./timed-gate";

const runIn = (...rows) => toyRunOn(...fenced(...rows));
/** With the clock running, and the first body changed. */
const having = (run, changes) => {
  const ball = { ...run.bodies[0], ...changes };
  return { ...run, steps: run.steps || 1, ball, bodies: run.bodies.with(0, ball) };
};
const rollingRight = (run, speed) => having(run, { velocity: { x: speed, y: 0 } });
const after = (run, steps, x = 0, y = 0) => tipped(run, x, y, (later) => later.steps >= run.steps + steps);

describe("a slope", () => {
  test("turns the ball away from a hill, and gathers it in a hollow", () => {
    const restingAt = (symbol) => {
      const rows = painted(11, 11, (x, y) =>
        lengthOf(x - 5, y - 5) < 3.5 ? symbol : ("PG"[x + 11 * y] ?? "."),
      );
      return after(having(runIn(...rows), { x: 4.5, y: 6.5 }), 1200).ball.x;
    };
    expect(restingAt("H")).toBeLessThan(3);
    expect(restingAt("U")).toBeCloseTo(6.5, 0);
  });

  test.each(["H", "U"])("of %s can be climbed by the keys from rest anywhere, also on ice", (symbol) => {
    for (const rim of ".IM") {
      const row = `P${rim.repeat(3)}${symbol.repeat(11)}${rim.repeat(3)}${symbol}${rim.repeat(3)}G`;
      for (const x of range(44).map((halves) => 1.5 + halves / 2))
        expect(after(having(runIn(row), { x }), 1, 12, 0).ball.velocity.x, `${rim} ${x}`).toBeGreaterThan(
          0.01,
        );
    }
  });

  test("pulls like a tilt of up to 8°", () => {
    const run = runIn(`P...${"H".repeat(11)}...G`);
    const pulls = range(60).map((part) => 120 * speedOf(after(having(run, { x: 2 + part / 4 }), 1).ball));
    expect(Math.max(...pulls)).toBeCloseTo(8);
  });
});

describe("a bumper", () => {
  test.each([2, 8, 20])("sends a ball of speed %i straight off at 8 or more", (speed) => {
    const start = having(runIn(".....", "P.N..", "....G"), { y: 2.3, velocity: { x: speed, y: 0 } });
    const { ball } = tipped(start, 0, 0, met("toy"));
    expect(speedOf(ball)).toBeGreaterThan(7.999);
    expect(ball.velocity.y / ball.velocity.x).toBeCloseTo((ball.y - 2.5) / (ball.x - 3.5));
    expect(ball.velocity.x).toBeLessThan(0);
  });

  test.each(["B.N", "N.N"])("does not keep a ball that rattles in %s", (gap) => {
    const start = runIn("P..", "...", gap, "...", ".G.");
    const rattling = after(having(start, { x: 2.5, y: 3.5, velocity: { x: 8, y: 0 } }), 120);
    expect(Math.abs(after(rattling, 240, 0, 12).ball.y - 3.5)).toBeGreaterThan(1);
  });
});

describe("a windmill", () => {
  const start = runIn(...painted(9, 9, (x, y) => (x === 4 && y === 4 ? "T" : ("PG"[x + 9 * y] ?? "."))));

  test("reaches two cells from its post, and pushes what it meets", () => {
    const lyingAt = (away) => after(having(start, { x: 5.5, y: 5.5 + away }), 240).ball;
    expect(speedOf(lyingAt(2.4))).toBe(0);
    expect(speedOf(lyingAt(2.2))).toBeGreaterThan(0);
  });

  test("turns once in four seconds, so each end comes by every two", () => {
    const hitAfter = (steps) => tipped(having({ ...start, steps }, { x: 5.5, y: 7 }), 0, 0, met("toy")).steps;
    expect([241, 481].map(hitAfter)).toEqual([hitAfter(1) + 240, hitAfter(1) + 480]);
  });
});

describe("a timed gate", () => {
  test("is shut until a switch is rolled over, and all open for four seconds from then", () => {
    const start = runIn("S.P.Z.Z.G");
    expect(tipped(start, 12, 0).ball.x).toBeLessThan(5);
    const left = tipped(tipped(start, -12, 0, met("toy")), 12, 0, ({ ball }) => ball.x >= 2);
    expect(stepsToShut(left)).toBe(479);
    expect(tipped(left, 12, 0).isFinished).toBe(true);
    const late = after(having(left, { velocity: { x: 0, y: 0 } }), 480);
    expect(tipped(late, 12, 0).ball.x).toBeLessThan(5);
  });

  test("never shuts on the ball", () => {
    const pressed = tipped(runIn("PS.Z..G"), 6, 0, met("toy"));
    const inGate = after(having(pressed, { x: 3.8, velocity: { x: 0, y: 0 } }), 900);
    expect(inGate.ball.x).toBe(3.8);
    expect(tipped(inGate, 12, 0).isFinished).toBe(true);
  });
});

describe("a spring", () => {
  test("throws the ball for 0.6 s with its speed, and no tilt steers it", () => {
    const thrown = tipped(rollingRight(runIn("PJ......", "........", ".......G"), 6), 0, 0, met("toy"));
    const landed = tipped(thrown, -20, 20, met("land"));
    expect(landed.steps - thrown.steps).toBe(72);
    expect(landed.ball.velocity).toEqual(thrown.ball.velocity);
  });

  test.each(["X", "N", "O", "S", "C", "L"])("throws it over %s", (symbol) => {
    const start = runIn(`PJ.${symbol}.....G`, "BBBBBBBBBB", "SZ........");
    const landed = tipped(rollingRight(start, 8), 0, 0, met("land"));
    expect(landed.ball.x).toBeGreaterThan(6);
    expect([landed.falls, landed.taken, [...landed.memory.keys()].length]).toEqual([0, [], 1]);
  });

  test.each(["B", "W", "D", "Z"])("does not throw it over %s", (symbol) => {
    const start = runIn(`PJ.${symbol}.....G`, "BBBBBBBBBB", "SZK.......");
    expect(tipped(rollingRight(start, 24), 0, 0, met("land")).ball.x).toBeLessThan(4);
  });

  test("lets go of a slow ball, and of one that goes round and round", () => {
    expect(tipped(rollingRight(runIn("PJ..G"), 0.6), 3, 0).isFinished).toBe(true);
    const ring = toyRunOn("JJJJJJ", "P....G");
    const circling = having(ring, { y: 0.5, velocity: { x: 5, y: 0 } });
    expect(tipped(after(circling, 1200, 0, 6), 0, 6, ({ ball }) => ball.y > 1).ball.y).toBeGreaterThan(1);
  });
});

describe("a raft", () => {
  const start = runIn("PRXXXX.G");

  test("shuttles from end to end by the clock, and waits at each", () => {
    const lane = laneOf(start.ground, start.ground.board.tiles.indexOf("R"));
    expect([0, 168, 288, 408, 576, 816].map((steps) => raftAt(lane, steps).x)).toEqual([
      2.5, 2.5, 4.5, 6.5, 6.5, 2.5,
    ]);
  });

  test("meets its bank where the shore is curved", () => {
    const island = runIn(
      "XXX....P...XXXG",
      "XXXXX....XXXXXX",
      "XXXXXXRXXXXXXXX",
      "XXXXXXXXXXXXXXX",
      "XXXXXXXXXXXXXXX",
      "...............",
    );
    const { from } = laneOf(island.ground, island.ground.board.tiles.indexOf("R"));
    for (const across of [-0.4, 0, 0.4])
      expect(island.course.pits.contains({ x: from.x + across, y: from.y - raftReach })).toBe(false);
  });

  test("carries the ball, even in a hand that is 6° off", () => {
    const aboard = after(having(start, { x: 2.5 }), 168);
    for (const degrees of [-6, 0, 6]) {
      const across = after(aboard, 240, degrees, 0);
      expect(across.falls).toBe(0);
      expect(tipped(across, 12, 0)).toMatchObject({ isFinished: true, falls: 0 });
    }
  });

  test("bears nobody while it is away", () => {
    expect(tipped({ ...start, steps: 400 }, 12, 0, met("fall")).ball.x).toBeLessThan(2.2);
  });
});

describe("crumbling floor", () => {
  const touched = tipped(rollingRight(runIn("PC..G"), 0.9), 0, 0, met("toy"));

  test("is a pit 0.6 s after it is touched, and bears a ball that keeps going", () => {
    expect(tipped(touched, 0, 0, met("fall")).steps - touched.steps).toBe(72);
    expect(tipped(touched, 12, 0)).toMatchObject({ isFinished: true, falls: 0 });
  });

  test("is whole again when the fallen ball comes back", () => {
    expect(tipped(tipped(touched, 0, 0, met("return")), 12, 0)).toMatchObject({ isFinished: true, falls: 1 });
  });

  test("is whole again for a conker that fell through it", () => {
    const fallen = tipped(runIn("P...B", "BBBBB", "L.CBG"), 6, 0, met("fall"));
    expect(tipped(fallen, 0, 0, met("return")).memory.has(fallen.ground.board.tiles.indexOf("C"))).toBe(
      false,
    );
  });
});

describe("a conker", () => {
  test("rolls with the same tilt, and takes no apple and no flag", () => {
    const run = tipped(runIn("P.....", "BBBBBB", "L.OG.."), 6, 0);
    expect(run.bodies[1].x).toBeGreaterThan(6);
    expect(run).toMatchObject({ taken: [], isFinished: false });
  });

  test("knocks and is knocked", () => {
    const [ball, conker] = tipped(rollingRight(runIn("P.L....G"), 6), 0, 0, met("clack")).bodies;
    expect(conker.velocity.x).toBeGreaterThan(4);
    expect(ball.velocity.x).toBeLessThan(1);
  });

  test("holds a switch down", () => {
    expect(stepsToShut(tipped(runIn("P..BZG", "BBBBBB", "L.SBBB"), 6, 0))).toBe(480);
  });

  test("plugs a pit of one cell for good, and comes back from a larger one", () => {
    expect(tipped(runIn("P..L.X..G"), 6, 0)).toMatchObject({ isFinished: true, falls: 0 });
    const back = tipped(runIn("P......L.XX.G"), 6, 0, met("return"));
    expect(back.bodies[1]).toMatchObject({ x: 8.5, isDone: false });
    expect(back.falls).toBe(0);
  });
});

test("ice has an eighth of the drag and half the pull", () => {
  const [floor, ice] = [".", "I"].map((symbol) => having(runIn(`P${symbol.repeat(9)}G`), { x: 5 }));
  const pullOn = (run) => after(run, 1, 10, 0).ball.velocity.x;
  const dragOn = (run) => 5 - after(rollingRight(run, 5), 1).ball.velocity.x;
  expect(pullOn(ice) / pullOn(floor)).toBeCloseTo(1 / 2);
  expect(dragOn(ice) / dragOn(floor)).toBeCloseTo(1 / 8);
});

test("hoglets roll with one tilt, each stays at the flag, and the clock stops at the last", () => {
  const first = tipped(runIn("P.P.G...P"), 6, 0, met("home"));
  const second = tipped(first, 6, 0, met("home"));
  expect(second.bodies.map(({ isDone }) => isDone)).toEqual([true, true, false]);
  const last = tipped(second, -6, 0);
  expect(last.isFinished).toBe(true);
  expect(last.bodies[1]).toEqual(first.bodies[1]);
  expect(tipped(last, 6, 0).steps).toBe(last.steps);
});

describe("a hedgehog that cannot go on", () => {
  /** Lies still at `x` once it has taken the apple. */
  const lyingAt = (x, run, degrees = 12) =>
    having(tipped(run, degrees, 0, met("apple")), { x, velocity: { x: 0, y: 0 } });

  test.each([
    ["shut in between timed gates", 5.5, "PS.ZO.Z.G"],
    ["thrown on to an island", 11.5, "G.P.JXX.O..X"],
    ["thrown past a key that it needs", 11.5, "K.P.JXX.O..DG"],
  ])("comes back to its start, and not to its apple, when %s", (_, x, row) => {
    const start = runIn(row);
    const back = tipped(lyingAt(x, start), 0, 0, met("return"));
    expect(back).toMatchObject({ falls: 1, ball: { x: start.ball.x } });
  });

  test("comes back from a burrow that leads nowhere", () => {
    expect(tipped(runIn("G.P.1W1"), 6, 0, met("return")).ball.x).toBe(3.5);
  });

  test("comes back when a conker is shut in with it, but stays while one can press the switch", () => {
    const fallsOn = (row) => after(lyingAt(5.5, runIn("PS.ZO.Z.G", "BBBBBBBBB", row), 6), 1200).falls;
    expect([fallsOn("L.BBBBBBB"), fallsOn("S.LBBBBBB")]).toEqual([1, 0]);
  });

  test("finds the gates open for good once the hoglet that should have opened them is home", () => {
    const alone = tipped(runIn("P.Z..G.P.S"), -6, 0, met("home"));
    expect(tipped(alone, 6, 0)).toMatchObject({ isFinished: true, falls: 1 });
  });

  test("is left alone on a course that has no way at all", () => {
    expect(tipped(runIn("P.Z.GBS"), 6, 0)).toMatchObject({ isFinished: false, falls: 0 });
  });
});
