import { expose } from "comlink";
import type { Layout } from "./rules/game";
import { pilotRun } from "./rules/pilot";
import { routeOf } from "./run-tracker";

const jobs = {
  testDrive(layout: Layout) {
    const drive = pilotRun(layout);
    return { drive, route: drive ? routeOf(layout, [drive.inputs]) : [] };
  },
};

export type RollJobs = typeof jobs;

expose(jobs);
