import { expose } from "comlink";
import type { Direction } from "../../engine/rules/direction";
import { MoveLog } from "../../engine/rules/move-log";
import type { Board } from "../../levels/board/board";
import { autopilot } from "../roll/rules/autopilot";
import { rollRules, stepsOf } from "../roll/rules/game";
import { RunTracker } from "../roll/run-tracker";
import { hintFor, mazeRules } from "./rules/game";
import { generate } from "./rules/generator";
import { judge } from "./rules/puzzle";
import { challengeOf, type MazeSetup } from "./rules/setup";
import { generateLoose } from "./rules/small-generator";

const jobs = {
  generate,
  generateLoose,
  judge,
  challengeOf,
  testDrive(board: Board) {
    const drive = autopilot(board);
    if (!drive) return undefined;
    const tracker = new RunTracker(rollRules.start({ board }));
    for (const run of stepsOf(tracker.run, [drive.inputs])) tracker.add(run);
    return { time: drive.time, trace: tracker.trace };
  },
  hint: (setup: MazeSetup, moves: readonly Direction[]) =>
    hintFor(new MoveLog(mazeRules, setup, moves).states),
};

export type MazeJobs = typeof jobs;

expose(jobs);
