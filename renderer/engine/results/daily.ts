import { i18n } from "@lingui/core";
import { Save } from "../saves/save";
import { emptyHistory, historyFromVersion1, historySchema, withStampedDays } from "./daily-history";

export const daily = new Save("player", {
  name: "daily",
  label: () => i18n.t("Daily streak"),
  migrations: [historyFromVersion1],
  schema: historySchema,
  empty: emptyHistory,
  withProven: (history, _read, isWhole) => (isWhole ? history : withStampedDays(history)),
});
