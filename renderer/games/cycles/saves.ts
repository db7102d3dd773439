import { GameSaves } from "../../engine/game-saves";
import { Save } from "../../engine/saves/store";
import { stretchSchema } from "./rules/match";
import { defaultOptions, optionsSchema, setupSchema } from "./rules/setup";

export const cyclesSaves = new GameSaves("cycles", "Light Cycles", setupSchema, stretchSchema);

export const options = new Save("player", {
  name: "cycles-options",
  label: "Light Cycles set-up",
  version: 1,
  schema: optionsSchema,
  empty: defaultOptions,
});
