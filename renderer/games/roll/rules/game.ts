import * as v from "valibot";
import type { GameRules } from "../../../engine/attempts/game-rules";
import { inputsByTick, type RecordedTicks } from "../../../engine/rules/tick-recorder";
import { commonTiles } from "../../../levels/board/board";
import { commonFaultOf } from "../../../levels/board/faults";
import { gridSchema, originSchema } from "../../../levels/board/schemas";
import { courseFaultOf } from "./faults";
import { firstPhysics, type Physics, type Run } from "./run";
import { inputKinds } from "./tilt-input";
import { stepMs, stepsPerSecond } from "./tuning";

/** A saved run carries its course and the time that its medals come from. */
const course = {
  rulesVersion: v.literal(1),
  name: v.string(),
  board: v.pipe(
    gridSchema,
    v.check((board) => !commonFaultOf(board, commonTiles) && !courseFaultOf(board)),
  ),
  /** In hundredths of a second, or null if the autopilot found no way. */
  pilotTime: v.nullable(v.number()),
};

export const rollSetupSchema = v.variant("mode", [
  v.object({ ...course, mode: v.literal("course"), courseId: v.string() }),
  v.object({ ...course, mode: v.literal("board"), origin: originSchema, author: v.optional(v.string()) }),
]);
export type RollSetup = v.InferOutput<typeof rollSetupSchema>;

/** In hundredths of a second, as times are shown and compared. */
export const timeOf = ({ steps }: Pick<Run, "steps">): number => Math.round((steps * 100) / stepsPerSecond);

/** The run after each step of some stretches. */
export function* stepsOf(from: Run, moves: readonly RecordedTicks[]): Generator<Run, undefined> {
  let run = from;
  for (const recorded of moves) {
    for (const inputs of inputsByTick(recorded, inputKinds)) {
      if (run.isFinished) return;
      run = run.physics.step(run, inputs.at(-1) ?? run.input);
      yield run;
    }
  }
}

/** A released version never changes, since replays, ghosts and medals rest on it. */
const physicsByVersion: Record<RollSetup["rulesVersion"], Physics> = { 1: firstPhysics };

export const rollRules: GameRules<Pick<RollSetup, "rulesVersion" | "board">, Run, RecordedTicks> = {
  start: ({ rulesVersion, board }) => physicsByVersion[rulesVersion].start(board),
  play(from, recorded) {
    let run: Run | undefined;
    for (run of stepsOf(from, [recorded]));
    return run;
  },
  outcome: (run) => (run.isFinished ? { won: true, score: timeOf(run) } : undefined),
  durationMs: ({ ticks }) => ticks * stepMs,
};
