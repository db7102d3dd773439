import { expose } from "comlink";
import type { Board } from "../../levels/board/board";
import { autopilot } from "./rules/autopilot";
import { rollRules, stepsOf } from "./rules/game";
import { RunTracker } from "./run-tracker";

const jobs = {
  testDrive(board: Board) {
    const drive = autopilot(board);
    if (!drive) return undefined;
    const tracker = new RunTracker(rollRules.start({ rulesVersion: 1, board }));
    for (const run of stepsOf(tracker.run, [drive.inputs])) tracker.add(run);
    return { time: drive.time, trace: tracker.trace };
  },
};

export type RollJobs = typeof jobs;

expose(jobs);
