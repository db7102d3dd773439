import { expose } from "comlink";
import { type Layout, rollRules, stepsOf } from "./rules/game";
import { pilotRun } from "./rules/pilot";
import { RunTracker } from "./run-tracker";

const jobs = {
  testDrive(layout: Layout) {
    const drive = pilotRun(layout);
    if (!drive) return undefined;
    const tracker = new RunTracker(rollRules.start(layout));
    for (const run of stepsOf(tracker.run, [drive.inputs])) tracker.add(run);
    return { ...drive, trace: tracker.trace };
  },
};

export type RollJobs = typeof jobs;

expose(jobs);
