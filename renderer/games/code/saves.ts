import { i18n } from "@lingui/core";
import * as v from "valibot";
import { gameFormats, type GameSchemas } from "../../engine/attempts/formats";
import { outcomeOf } from "../../engine/attempts/game-rules";
import type { Result } from "../../engine/results/result";
import { range } from "../../engine/rules/lists";
import { wholeNumber } from "../../engine/saves/format";
import { Save } from "../../engine/saves/save";
import type { OwnerSaves } from "../../engine/saves/store";
import { codeRules, type CodeSetup, moveSchema, setupSchema } from "./rules/game";
import { lootIn } from "./rules/heist";
import { riddleLevels } from "./rules/riddle";

export const cardIds = ["classic", "heist", "riddle", "pegs", "expert", "set"] as const;

export const saved: GameSchemas<CodeSetup, string> = {
  setup: setupSchema,
  move: moveSchema,
  outcomeOfBest: (best) => outcomeOf(codeRules, best),
};
const { records, replays } = gameFormats("code", () => i18n.t("Solve the Code"), saved);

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
  withProven(found, read) {
    const [best, score] = [read(replays).heist?.best, read(records).heist?.best?.score];
    return best && score ? withLoot(found, best.setup.seed, score) : found;
  },
});

function withLoot(found: number[], seed: string, vaults: number): number[] {
  return [...new Set([...found, ...range(vaults).map((vault) => lootIn(seed, vault))])];
}

export function keepLoot({ setup, score = 0 }: Result<CodeSetup>, saves: OwnerSaves): void {
  if (setup.mode !== "heist") return;
  const file = saves.file(collection.format);
  file.set(withLoot(file.value, setup.seed, score));
}
