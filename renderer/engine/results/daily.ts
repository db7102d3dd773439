import { i18n } from "@lingui/core";
import { Save } from "../saves/save";
import { emptyHistory, historySchema } from "./daily-history";

export const daily = new Save("player", {
  name: "daily",
  label: () => i18n.t("Daily streak"),
  schema: historySchema,
  empty: emptyHistory,
});
