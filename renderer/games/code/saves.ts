import { i18n } from "@lingui/core";
import * as v from "valibot";
import type { Result } from "../../engine/results/result";
import { range } from "../../engine/rules/lists";
import { wholeNumber } from "../../engine/saves/format";
import { Save } from "../../engine/saves/save";
import type { OwnerSaves } from "../../engine/saves/store";
import type { CodeSetup } from "./rules/game";
import { lootIn } from "./rules/heist";
import { riddleLevels } from "./rules/riddle";

export const cardIds = ["classic", "heist", "riddle", "pegs", "expert", "set"] as const;

const optionsSchema = v.object({
  mode: v.optional(v.picklist(cardIds), "classic"),
  riddle: v.optional(v.picklist(riddleLevels), "easy"),
  helper: v.boolean(),
});

export const options = new Save<v.InferOutput<typeof optionsSchema>>("player", {
  name: "code-options",
  label: () => i18n.t("Solve the Code: options"),
  // Version 2 may name more modes.
  migrations: [(chosen) => chosen],
  schema: optionsSchema,
  empty: { mode: "classic", riddle: "easy", helper: false },
});

/** Each kind of loot that a Heist has brought home. */
export const collection = new Save<number[]>("player", {
  name: "code-loot",
  label: () => i18n.t("Solve the Code: loot"),
  schema: v.array(wholeNumber),
  empty: [],
});

export function keepLoot({ setup, score = 0 }: Result<CodeSetup>, saves: OwnerSaves): void {
  if (setup.mode !== "heist") return;
  const file = saves.file(collection.format);
  file.set([...new Set([...file.value, ...range(score).map((vault) => lootIn(setup.seed, vault))])]);
}
