import type { Direction } from "../../engine/direction";
import { MoveLog } from "../../engine/move-log";
import { answerWith } from "../../engine/thinker";
import { appraise } from "./rules/appraisal";
import { hintFor, play, start } from "./rules/game";
import { generate } from "./rules/generator";
import type { MazeSetup } from "./rules/setup";

const jobs = {
  generate,
  appraise,
  hint: (setup: MazeSetup, moves: readonly Direction[]) =>
    hintFor(new MoveLog({ start, play }, setup, moves).states),
};
export type Jobs = typeof jobs;

answerWith(([name, args]: [keyof Jobs, unknown[]]) =>
  (jobs[name] as (...args: unknown[]) => unknown)(...args),
);
