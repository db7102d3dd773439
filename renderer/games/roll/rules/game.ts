import * as v from "valibot";
import type { GameRules } from "../../../engine/attempts/game-rules";
import { inputsByTick, type RecordedTicks } from "../../../engine/rules/tick-recorder";
import { commonTiles } from "../../../levels/board/board";
import { commonFaultOf } from "../../../levels/board/faults";
import { gridSchema, originSchema } from "../../../levels/board/schemas";
import { courseFaultOf, courseTiles, type RulesVersion } from "./faults";
import { firstPhysics, type Physics, type Run } from "./run";
import { inputKinds } from "./tilt-input";
import { toyPhysics } from "./toybox/step";
import { stepMs, stepsPerSecond } from "./tuning";

/** Whose run in which cup it is. */
const turnSchema = v.object({ cup: v.string(), round: v.number(), seat: v.number() });
export type Turn = v.InferOutput<typeof turnSchema>;

/** A saved run carries its course and the times that its medals come from. */
const course = {
  rulesVersion: v.picklist([1, 2]),
  name: v.string(),
  board: gridSchema,
  /** In hundredths of a second: the autopilot's under rules 1, and the Hare's under rules 2. Null if it found no way. */
  pilotTime: v.nullable(v.number()),
  /** Set for a course of the tour, or by its maker's best. Otherwise they follow from `pilotTime`. */
  medalTimes: v.optional(v.object({ gold: v.number(), silver: v.number() })),
  /** Rails round the pits, which make the run helped play. */
  hasRails: v.optional(v.boolean()),
  turn: v.optional(turnSchema),
};

export const rollSetupSchema = v.pipe(
  v.variant("mode", [
    v.object({ ...course, mode: v.literal("course"), courseId: v.string() }),
    v.object({ ...course, mode: v.literal("board"), origin: originSchema, author: v.optional(v.string()) }),
  ]),
  v.check(
    ({ board, rulesVersion }) =>
      !commonFaultOf(board, commonTiles + courseTiles.slice(0, rulesVersion).join("")) &&
      !courseFaultOf(board, rulesVersion),
  ),
);
export type RollSetup = v.InferOutput<typeof rollSetupSchema>;

/** In hundredths of a second, as times are shown and compared. */
export const timeOf = ({ steps }: Pick<Run, "steps">): number => Math.round((steps * 100) / stepsPerSecond);

/** The run after each step of some moves. */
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
const physicsByVersion: Record<RulesVersion, Physics> = { 1: firstPhysics, 2: toyPhysics };

/** All that decides how a course plays. */
export type Layout = Pick<RollSetup, "rulesVersion" | "board" | "hasRails">;

export const rollRules: GameRules<Layout, Run, RecordedTicks> = {
  start: ({ rulesVersion, board, hasRails }) => ({
    ...physicsByVersion[rulesVersion].start(board),
    hasRails,
  }),
  play(from, recorded) {
    let run: Run | undefined;
    for (run of stepsOf(from, [recorded]));
    return run;
  },
  outcome: (run) => (run.isFinished ? { won: true, score: timeOf(run) } : undefined),
  durationMs: ({ ticks }) => ticks * stepMs,
};
