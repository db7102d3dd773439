import { expose } from "comlink";
import type { Direction } from "../../engine/direction";
import { MoveLog } from "../../engine/move-log";
import { appraise } from "./rules/appraisal";
import { hintFor, mazeRules } from "./rules/game";
import { generate } from "./rules/generator";
import type { MazeSetup } from "./rules/setup";

const jobs = {
  generate,
  appraise,
  hint: (setup: MazeSetup, moves: readonly Direction[]) =>
    hintFor(new MoveLog(mazeRules, setup, moves).states),
};

export type MazeJobs = typeof jobs;

expose(jobs);
