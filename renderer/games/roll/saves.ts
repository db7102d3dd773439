import { i18n } from "@lingui/core";
import * as v from "valibot";
import { gameFormats, type GameSchemas } from "../../engine/attempts/formats";
import { outcomeOf } from "../../engine/attempts/game-rules";
import type { Result } from "../../engine/results/result";
import { MoveLog } from "../../engine/rules/move-log";
import { type RecordedTicks, recordedTicksSchema } from "../../engine/rules/tick-recorder";
import { type SaveReader, shortText, wholeNumber } from "../../engine/saves/format";
import { Save } from "../../engine/saves/save";
import type { OwnerSaves } from "../../engine/saves/store";
import { courseTimes } from "./course-times";
import { rollRules, type RollSetup, rollSetupSchema, timeOf } from "./rules/game";
import { medalFor, medals, type Timed } from "./rules/medals";
import { applesTaken, type Run } from "./rules/run";

export const saved: GameSchemas<RollSetup, RecordedTicks> = {
  setup: rollSetupSchema,
  move: recordedTicksSchema,
  outcomeOfBest: (best) => outcomeOf(rollRules, best),
  // Version 3 may hold runs under rules 2.
  migrations: [{}],
};
const { records, replays } = gameFormats("roll", () => i18n.t("Roll"), saved);

export const options = new Save<{ ghost: "mine" | "household" | "none"; isGentle: boolean }>("player", {
  name: "roll-options",
  label: () => i18n.t("Roll: options"),
  schema: v.object({ ghost: v.picklist(["mine", "household", "none"]), isGentle: v.boolean() }),
  empty: { ghost: "household", isGentle: false },
});

/** Both hold places of the tour, counted from 0: the one whose ball is in play, and those whose scene has played. */
export const tour = new Save<{ ball: number | null; watched: number[] }>("player", {
  name: "roll-tour",
  label: () => i18n.t("Roll: the tour"),
  schema: v.object({ ball: v.nullable(wholeNumber), watched: v.array(wholeNumber) }),
  empty: { ball: null, watched: [] },
});

const awardSchema = v.object({
  medal: v.picklist(medals),
  hasRosette: v.boolean(),
  /** Whether this medal has been reached only with help. */
  isHelped: v.optional(v.boolean()),
});
export type Award = v.InferOutput<typeof awardSchema>;

/** The best that each finished course has earned, by its ID. */
export const awards = new Save<Record<string, Award>>("player", {
  name: "roll-awards",
  label: () => i18n.t("Roll: medals"),
  schema: v.record(shortText, awardSchema),
  empty: {},
  withProven: (kept, read, isWhole) => (isWhole ? kept : { ...awardsOfBests(read), ...kept }),
});

/** A best time shows its medal. Only its replay shows a rosette. */
function awardsOfBests(read: SaveReader): Record<string, Award> {
  const proven: Record<string, Award> = {};
  for (const [courseId, timed] of courseTimes) {
    const [time, replay] = [read(records)[courseId]?.best?.score, read(replays)[courseId]?.best];
    if (replay)
      proven[courseId] = awardFor(new MoveLog(rollRules, replay.setup, replay.moves).state, replay.setup);
    else if (time !== undefined) proven[courseId] = { medal: medalFor(time, timed), hasRosette: false };
    const helpedTime = read(records)[courseId]?.helpedBest?.score;
    if (helpedTime === undefined) continue;
    const helped = { medal: medalFor(helpedTime, timed), hasRosette: false, isHelped: true };
    proven[courseId] = bestOfBoth(proven[courseId] ?? helped, helped);
  }
  return proven;
}

export function awardFor(run: Run, course: Timed): Award {
  const { length } = run.ground.apples;
  return { medal: medalFor(timeOf(run), course), hasRosette: length > 0 && applesTaken(run) === length };
}

const worthOf = ({ medal, isHelped }: Award): number => 2 * medals.indexOf(medal) + Number(!isHelped);

function bestOfBoth(one: Award, other: Award): Award {
  return { ...(worthOf(other) > worthOf(one) ? other : one), hasRosette: one.hasRosette || other.hasRosette };
}

export function recordAward({ setup, won, helped }: Result<RollSetup>, saves: OwnerSaves, run: Run): void {
  if (!won || setup.mode !== "course") return;
  const file = saves.file(awards.format);
  const earned = { ...awardFor(run, setup), ...(helped && { isHelped: true }) };
  file.patch({ [setup.courseId]: bestOfBoth(file.value[setup.courseId] ?? earned, earned) });
}
