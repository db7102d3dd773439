import * as v from "valibot";
import { GameSaves } from "../../engine/game-saves";
import { Save } from "../../engine/saves/store";
import { guessSchema, setupSchema } from "./rules/game";

export const codeSaves = new GameSaves("code", "Solve the Code", setupSchema, guessSchema);

export const options = new Save<{ helper: boolean }>("player", {
  name: "code-options",
  label: "Solve the Code set-up",
  version: 1,
  schema: v.object({ helper: v.boolean() }),
  empty: { helper: false },
});
