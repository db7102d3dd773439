import { i18n } from "@lingui/core";
import * as v from "valibot";
import { Save } from "../../engine/saves/save";
import { type CodeMode, codeModes } from "./rules/game";

export const options = new Save<{ mode: CodeMode; helper: boolean }>("player", {
  name: "code-options",
  label: () => i18n.t("Solve the Code: options"),
  schema: v.object({ mode: v.optional(v.picklist(codeModes), "classic"), helper: v.boolean() }),
  empty: { mode: "classic", helper: false },
});
