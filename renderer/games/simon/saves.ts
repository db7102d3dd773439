import { i18n } from "@lingui/core";
import * as v from "valibot";
import type { Result } from "../../engine/results/result";
import { Save } from "../../engine/saves/save";
import { OwnerSaves } from "../../engine/saves/store";
import { drawSequence, type Pad, setupSchema, simonModes, type SimonSetup } from "./rules/game";

const optionsSchema = v.object({
  mode: v.optional(v.picklist(simonModes), "classic"),
  ...v.pick(setupSchema, ["goal", "players"]).entries,
  /** 0 turns the limit off. */
  pressLimitMs: v.picklist([3000, 6000, 10_000, 0]),
});

export const options = new Save<v.InferOutput<typeof optionsSchema>>("player", {
  name: "simon-options",
  label: () => i18n.t("Simon Says: options"),
  schema: optionsSchema,
  empty: { mode: "classic", goal: 8, players: 2, pressLimitMs: 3000 },
});

/** The longest sequence of 1978, which need not be that of the best game: a short win outranks a long loss. */
export const longest = new Save<Pad[]>("player", {
  name: "simon-longest",
  label: () => i18n.t("Simon Says: longest sequence"),
  schema: v.array(v.picklist([0, 1, 2, 3])),
  empty: [],
});

export function keepLongest({ setup, score = 0 }: Result<SimonSetup>, saves: OwnerSaves): void {
  const file = saves.file(longest.format);
  if (setup.mode === "1978" && score > file.value.length) file.set(drawSequence(setup, score));
}
