import { readFileSync } from "node:fs";
import { range, sum } from "../../../renderer/engine/rules/lists";
import { handOn, hands } from "../../support/hand";
import { readLevel } from "../../support/level-files";
import { sensors } from "../../support/movements";

/** How the steady hand fares on Snowy Peak with each sensor. */
export function measureRolling(seed) {
  const boards = range(6).map(
    (index) => readLevel(readFileSync(`assets/courses/5-0${index + 1}.maze`, "utf8")).board,
  );
  console.log("Roll, on Snowy Peak");
  console.table(
    Object.entries({ ...sensors, "2 Hz": { hertz: 2, step: 0.1 } }).map(([name, sensor]) => {
      const runs = boards.flatMap((board) => {
        const play = handOn(board, hands.steady, sensor);
        return range(4).map((run) => play(`${seed} ${run}`));
      });
      return {
        sensor: name,
        "of 24 finished": runs.filter(({ isFinished }) => isFinished).length,
        "falls a run": +(sum(runs.map(({ falls }) => falls)) / runs.length).toFixed(1),
      };
    }),
  );
}
