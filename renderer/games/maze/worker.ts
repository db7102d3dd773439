import { expose } from "comlink";
import type { Direction } from "../../engine/direction";
import { MoveLog } from "../../engine/move-log";
import { Follower } from "./roll/follower";
import { autopilot } from "./roll/rules/autopilot";
import { rollRules, stepsOf } from "./roll/rules/game";
import type { Board } from "./rules/board";
import { hintFor, mazeRules } from "./rules/game";
import { generate } from "./rules/generator";
import { challengeOf, type MazeSetup } from "./rules/setup";
import { generateLoose } from "./rules/small-generator";
import { judge } from "./rules/tray";

const jobs = {
  generate,
  generateLoose,
  judge,
  challengeOf,
  testDrive(board: Board) {
    const drive = autopilot(board);
    if (!drive) return undefined;
    const follower = new Follower(rollRules.start({ board }));
    for (const run of stepsOf(follower.run, [drive.inputs])) follower.add(run);
    return { time: drive.time, trace: follower.trace };
  },
  hint: (setup: MazeSetup, moves: readonly Direction[]) =>
    hintFor(new MoveLog(mazeRules, setup, moves).states),
};

export type MazeJobs = typeof jobs;

expose(jobs);
