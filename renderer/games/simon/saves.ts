import * as v from "valibot";
import { GameSaves } from "../../engine/game-saves";
import { Save } from "../../engine/saves/store";
import { moveSchema, setupSchema } from "./rules/game";

export const simonSaves = new GameSaves("simon", "Simon Says", setupSchema, moveSchema);

const optionsSchema = v.object({
  ...v.pick(setupSchema, ["goal", "players"]).entries,
  /** 0 turns the limit off. */
  pressLimitMs: v.picklist([3000, 6000, 10_000, 0]),
});

export const options = new Save<v.InferOutput<typeof optionsSchema>>("player", {
  name: "simon-options",
  label: "Simon Says set-up",
  version: 1,
  schema: optionsSchema,
  empty: { goal: 8, players: 2, pressLimitMs: 3000 },
});
