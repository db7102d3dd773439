import { expose } from "comlink";
import type { Direction } from "../../engine/rules/direction";
import { MoveLog } from "../../engine/rules/move-log";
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

  hint: (setup: MazeSetup, moves: readonly Direction[]) =>
    hintFor(new MoveLog(mazeRules, setup, moves).states),
};

export type MazeJobs = typeof jobs;

expose(jobs);
