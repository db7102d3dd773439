import { readdirSync, readFileSync } from "node:fs";
import { range, sum } from "../../renderer/engine/rules/lists";
import { autopilot } from "../../renderer/games/roll/rules/autopilot";
import { timeOf } from "../../renderer/games/roll/rules/game";
import { handOn, hands } from "../support/hand";
import { readLevel } from "../support/level-files";

const runsPerCourse = Number(process.argv[2] ?? 40);
const mean = (numbers) => +(sum(numbers) / numbers.length).toFixed(2);

const rows = readdirSync("assets/courses")
  .filter((file) => file.endsWith(".maze"))
  .map((file) => {
    const { name, board } = readLevel(readFileSync(`assets/courses/${file}`, "utf8"));
    const row = {
      course: `${file.slice(0, 4)} ${name}`,
      pilot: autopilot(board)?.time / 100,
      apples: autopilot(board, true)?.time / 100,
    };
    for (const [kind, hand] of Object.entries(hands)) {
      const play = handOn(board, hand);
      const runs = range(runsPerCourse).map((seed) => play(`${file} ${seed}`));
      row[`${kind} %`] = 100 * mean(runs.map(({ isFinished }) => Number(isFinished)));
      row[`${kind} s`] = mean(runs.map((run) => timeOf(run) / 100));
      row[`${kind} falls`] = mean(runs.map(({ falls }) => falls));
    }
    return row;
  });
console.table(rows);

const columns = Object.keys(rows[0]).slice(1);
console.table(
  range(5).map((set) => ({
    set: set + 1,
    ...Object.fromEntries(
      columns.map((column) => [column, mean(rows.slice(set * 6, set * 6 + 6).map((row) => row[column]))]),
    ),
  })),
);
