import { i18n } from "@lingui/core";
import * as v from "valibot";
import type { Result } from "../../engine/results/result";
import { at } from "../../engine/rules/lists";
import { shortText } from "../../engine/saves/format";
import { Save } from "../../engine/saves/save";
import type { OwnerSaves } from "../../engine/saves/store";
import { type RollSetup, timeOf } from "./rules/game";
import { medalFor, medals } from "./rules/medals";
import { applesTaken, type Run } from "./rules/run";

export const options = new Save<{ ghost: "mine" | "household" | "none"; isGentle: boolean }>("player", {
  name: "roll-options",
  label: () => i18n.t("Roll: options"),
  schema: v.object({ ghost: v.picklist(["mine", "household", "none"]), isGentle: v.boolean() }),
  empty: { ghost: "mine", isGentle: false },
});

const awardSchema = v.object({ medal: v.picklist(medals), hasRosette: v.boolean() });
export type Award = v.InferOutput<typeof awardSchema>;

/** The best that each finished course has earned, by its ID. */
export const awards = new Save<Record<string, Award>>("player", {
  name: "roll-awards",
  label: () => i18n.t("Roll: medals"),
  schema: v.record(shortText, awardSchema),
  empty: {},
});

export function awardFor(run: Run, pilotTime: number | null): Award {
  const { length } = run.ground.apples;
  return { medal: medalFor(timeOf(run), pilotTime), hasRosette: length > 0 && applesTaken(run) === length };
}

export function recordAward({ setup, won }: Result<RollSetup>, saves: OwnerSaves, run: Run): void {
  if (!won || setup.mode !== "course") return;
  const file = saves.file(awards.format);
  const earned = awardFor(run, setup.pilotTime);
  const before = file.value[setup.courseId] ?? earned;
  const medal = at(medals, Math.max(medals.indexOf(before.medal), medals.indexOf(earned.medal)));
  file.patch({ [setup.courseId]: { medal, hasRosette: before.hasRosette || earned.hasRosette } });
}
