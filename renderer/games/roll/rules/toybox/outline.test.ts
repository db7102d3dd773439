import { expect, test } from "vitest";
import { tipped, toyRunOn } from "../../../../../tests/support/roll";
import { painted, randomCourse } from "../../../../../tests/support/toy-courses";
import { range } from "../../../../engine/rules/lists";
import { boardOf, rowsOf } from "../../../../levels/board/board";
import { Ground, lengthOf } from "../ground";
import { levelInput } from "../tilt-input";
import { ballRadius } from "../tuning";
import { speedOf } from "./body";
import { Course } from "./course";
import { hedgeLoops, pitLoops } from "./regions";
import { allRound } from "./tiles";

const courseOf = (rows) => new Course(new Ground(boardOf(rows)));
const spreadOf = (numbers) => Math.max(...numbers) - Math.min(...numbers);

/** A slope that comes down from the top left, one row for every `tread` columns, to the flag. */
const staircase = (tread, rows) =>
  painted(tread * rows + 4, rows + 3, (x, y) => {
    if (x === 0 || y === 0 || y === rows + 2 || x > tread * y + 1) return "B";
    return x === 1 && y === 1 ? "P" : x === tread * rows + 1 && y === rows + 1 ? "G" : ".";
  });

test.each([0.5, 1, 1.5, 2, 3, 6])("holding Right slides down a staircase with treads of %d", (tread) => {
  let knocks = 0;
  const run = tipped(toyRunOn(...staircase(tread, 8)), 12, 0, ({ ball, events }) => {
    if (ball.y > 4) knocks += events.length;
    return ball.y > 8;
  });
  expect(run.ball.y).toBeGreaterThan(8);
  expect(knocks).toBe(0);
});

test.each([1, 2, 3, 4, 6])("an even staircase with treads of %i is a straight line", (tread) => {
  const points = hedgeLoops(new Ground(boardOf(staircase(tread, 16))))
    .flat()
    .filter(({ x, y }) => x > 3 && y > 5.5 && y < 12.5 && Math.abs(y - x / tread) < 3);
  // A dead straight stretch has no points of its own.
  expect(spreadOf(points.map(({ x, y }) => y - x / tread))).toBeLessThan(0.03);
});

test.each([2, 3, 4, 5, 6, 7, 8])("a painted circle of radius %i is round, with no dent", (radius) => {
  const middle = radius + 8;
  const rows = painted(2 * middle, 2 * middle, (x, y) =>
    lengthOf(x + 0.5 - middle, y + 0.5 - middle) < radius ? "X" : ".",
  );
  const [loop] = pitLoops(new Ground(boardOf(rows)));
  const bends = loop.map((b, index) => {
    const [a, c] = [loop.at(index - 1), loop[(index + 1) % loop.length]];
    return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
  });
  expect(Math.min(...bends)).toBeGreaterThan(0);
  for (const { x, y } of loop) expect(Math.abs(lengthOf(x - middle, y - middle) - radius)).toBeLessThan(0.3);
});

test.each([8, 12, 20])(
  "a half circle of radius four at %i cells a second keeps 0.85 of the speed",
  (speed) => {
    const start = toyRunOn(
      ...painted(16, 10, (x, y) => {
        if (x === 2 && y === 1) return "P";
        return x > 0 && lengthOf(Math.max(0, x - 9.5), y - 4.5) < 4 ? "." : "B";
      }),
    );
    let run = { ...start, steps: 1, bodies: [{ ...start.ball, x: 7, y: 1.4, velocity: { x: speed, y: 0 } }] };
    let [travelled, knocks] = [0, 0];
    while (run.steps < 600 && !(run.ball.y > 8 && run.ball.x < 10.5)) {
      run = run.physics.step(run, levelInput);
      travelled += speedOf(run.ball) / 120;
      knocks += run.events.length;
    }
    const onStraight = range(run.steps - 1).reduce((left) => left * (1 - 0.7 / 120), speed);
    expect(travelled).toBeGreaterThan(8);
    expect(knocks).toBe(0);
    expect(speedOf(run.ball) / onStraight).toBeGreaterThan(0.85);
  },
);

test("a passage one cell wide stays open, straight or slanting", () => {
  const slanting = painted(10, 9, (x, y) => (y > 0 && y < 8 && (x === y || x === y + 1) ? "." : "B"));
  const rows = slanting.with(1, "BP.BBBBBBB").with(7, "BBBBBBB.GB");
  expect(tipped(toyRunOn(...rows), 8, 8).isFinished).toBe(true);
  expect(tipped(toyRunOn("BBBBBBBB", "BP....GB", "BBBBBBBB"), 8, 3).isFinished).toBe(true);
});

test.each(["BB", "BW", "WW", "XX"])("%s that touch at a corner stay shut", ([one, other]) => {
  const run = toyRunOn("WWWWWW", `WP.${one}WW`, `W..${one}WW`, `W${other}${other}..W`, "WWW.GW", "WWWWWW");
  expect(tipped(run, 14, 14).isFinished).toBe(false);
});

test("a rock is square, and a lone cell is a circle that fills it", () => {
  const { walls, pits } = courseOf([".......", ".W.B.X.", "......."]);
  expect([1.02, 3.1, 3.17].map((x) => walls.contains({ x, y: 1 + (x % 1) }))).toEqual([true, false, true]);
  expect([5.02, 4.98].map((x) => pits.contains({ x, y: 1.5 }))).toEqual([true, false]);
});

/** Numbers the connected parts of a grid that wraps. A shut place has -1. */
function partsOf(width, height, isOpen) {
  const parts = range(width * height).map((place) =>
    isOpen(place % width, Math.floor(place / width)) ? 0 : -1,
  );
  for (const first of parts.keys()) {
    const queue = [first];
    for (const place of queue) {
      if (parts[place] !== 0) continue;
      parts[place] = first + 1;
      const x = place % width;
      for (const way of [1, width - 1]) queue.push(place - x + ((x + way) % width));
      for (const way of [1, height - 1]) queue.push((place + way * width) % parts.length);
    }
  }
  return parts;
}

const scribble = (seed) =>
  randomCourse(seed, { width: 14, height: 12, patches: "BBBBBBBBBBBB....WXX", things: "PGOOOOOOOOWBBBB" });

test("on any board, a ball fits between two apples just if their cells are joined", () => {
  const fine = 10;
  // In the last, a slope runs close by a rock.
  for (const seed of [...range(25), 1098]) {
    const ground = new Ground(scribble(seed));
    const { width, height } = ground.board;
    const { walls, pits } = new Course(ground);
    const fits = (place) => !walls.contains(place) && !walls.contactWith(place, ballRadius);
    const coarse = partsOf(width, height, (x, y) => !"BW".includes(ground.tileAt(x, y)));
    const rolled = partsOf(width * fine, height * fine, (x, y) => fits({ x: x / fine, y: y / fine }));
    const centres = ground.apples.map((cell) => ground.centreOf(cell));
    const partAt = ({ x, y }) =>
      Math.max(
        ...allRound.map(([across, down]) => rolled[(y * fine + down) * width * fine + x * fine + across]),
      );
    const grouped = (parts) => parts.map((part) => (part < 0 ? "walled" : parts.indexOf(part)));
    const picture = `${seed}\n${rowsOf(ground.board).join("\n")}`;
    expect(grouped(centres.map(partAt)), picture).toEqual(grouped(ground.apples.map((cell) => coarse[cell])));
    expect(
      centres.filter((centre) => pits.contains(centre) || pits.contactWith(centre, 0.25)),
      picture,
    ).toEqual([]);
  }
});

test("a wall runs on across an open edge as it would in mid-board", () => {
  for (const seed of range(15)) {
    const rows = rowsOf(scribble(seed));
    const [course, turned] = [rows, rows.map((row) => row.slice(7) + row.slice(0, 7))].map(courseOf);
    for (const y of range(48).map((quarters) => quarters / 4)) {
      const [here, there] = [
        course.walls.contactWith({ x: 0, y }, 0.36),
        turned.walls.contactWith({ x: 7, y }, 0.36),
      ];
      expect(Math.abs((here?.depth ?? 0) - (there?.depth ?? 0)), `${seed}`).toBeLessThan(0.02);
    }
  }
});
