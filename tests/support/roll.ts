import { rollRules } from "../../renderer/games/roll/rules/game";
import { inputOf } from "../../renderer/games/roll/rules/tilt-input";
import { boardOf } from "../../renderer/levels/board/board";

export const runOn = (...rows) => rollRules.start({ rulesVersion: 1, board: boardOf(rows) });
export const toyRunOn = (...rows) => rollRules.start({ rulesVersion: 2, board: boardOf(rows) });

/** Holds one tilt until `isDone`, or for ten seconds. */
export function tipped(from, x, y, isDone = (run) => run.isFinished) {
  let run = from;
  for (let count = 0; count < 1200 && (count === 0 || !isDone(run)); count++)
    run = run.physics.step(run, inputOf({ x, y }));
  return run;
}

export const met = (kind) => (run) => run.events.some((event) => event.kind === kind);

/** Right, down past an apple, and left to the flag. Walls guide it, so any steady tip will do. */
export const elbow = "name: Elbow\nkind: roll\nBBBBBBBB\nBP.....B\nBBBBBB.B\nBBBBBBOB\nBG.....B\nBBBBBBBB\n";
export const corridor = `kind: roll\n${"B".repeat(14)}\nBP..........GB\n${"B".repeat(14)}\n`;
