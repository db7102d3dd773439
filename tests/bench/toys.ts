import { range } from "../../renderer/engine/rules/lists";
import { Ground } from "../../renderer/games/roll/rules/ground";
import { hare } from "../../renderer/games/roll/rules/hare/hare";
import { Course } from "../../renderer/games/roll/rules/toybox/course";
import { startToyRun, toyPhysics } from "../../renderer/games/roll/rules/toybox/step";
import { toyTile } from "../../renderer/games/roll/rules/toybox/tiles";
import { stepsPerSecond } from "../../renderer/games/roll/rules/tuning";
import { boardOf } from "../../renderer/levels/board/board";
import { busiestCourse, fenced, painted, randomInputs } from "../support/toy-courses";

// Roll's rules 2 on the largest boards. With "hare", also the Hare on the worst that a file can hold.

/** In milliseconds of processor time. */
function timeOf(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const median = (numbers) => +numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)].toFixed(1);
const { hill, hollow, ice, ...loose } = toyTile;
const seconds = 60;

console.table(
  range(3).map((seed) => {
    const board = busiestCourse(seed);
    const inputs = randomInputs(seed, seconds * stepsPerSecond);
    const start = startToyRun(board);
    const stepping = timeOf(() => inputs.reduce(toyPhysics.step, start));
    return {
      toys: Array.from(board.tiles).filter((symbol) => Object.values(loose).includes(symbol)).length,
      "% of real time": +(stepping / seconds / 10).toFixed(2),
      "new Course, ms": median(range(21).map(() => timeOf(() => new Course(new Ground(board))))),
    };
  }),
);

/** Three hoglets, four conkers, and a flag in a ring of bumpers, which looks as if it could be reached. */
const filled = (tileAt) =>
  boardOf(
    painted(64, 64, (x, y) => {
      if (x > 0 && x < 5 && (y === 3 || (y === 1 && x < 4))) return y === 1 ? "P" : "L";
      const fromFlag = Math.max(Math.abs(x - 60), Math.abs(y - 60));
      return "GN"[fromFlag] ?? tileAt(x, y);
    }),
  );
const isEvery = (gap, x, y) => x % gap === 0 && y % gap === 0;
const worst = {
  busiest: busiestCourse(0),
  springs: filled((x, y) => ((x + y) % 2 && y > 4 ? "X" : "J")),
  switches: filled((x, y) => (isEvery(4, x, y) ? "Z" : "S")),
  crumbling: filled(() => "C"),
  apples: filled(() => "O"),
  bumpers: filled((x, y) => (isEvery(2, x, y) ? "N" : ".")),
  windmills: filled((x, y) => (isEvery(3, x, y) && x > 2 && x < 62 && y > 5 && y < 56 ? "T" : ".")),
  rafts: filled((x, y) => (y < 5 ? "." : ".RX"[x % 3])),
  "small pits": filled((x, y) => (isEvery(2, x, y) ? "X" : ".")),
  hills: filled((x, y) =>
    (x * 7 + y * 13) % 11 < 2 ? "B" : [hill, hollow, ice, "M"][((x >> 2) + (y >> 2)) % 4],
  ),
  "a pile": boardOf(fenced("PPPLLLLNG")),
  "a lane of 1,250 cells": boardOf(
    painted(64, 64, (x, y) => {
      if (x === 1 && y === 1) return "P";
      if (x === 30 && y === 61) return "G";
      return x % 63 === 0 || y % 63 === 0 || (y % 3 === 0 && (y % 6 ? x < 61 : x > 2)) ? "B" : ".";
    }),
  ),
};

for (const [name, board] of process.argv[2] === "hare" ? Object.entries(worst) : []) {
  if (!new RegExp(process.argv[3] ?? "").test(name)) continue;
  let drive;
  const took = timeOf(() => (drive = hare(board))) / 1000;
  console.log(`${name}: ${drive ? drive.time / 100 : null}, found in ${took.toFixed(1)} s`);
}
