import { type DailyResult, emptyHistory, historySchema, withDailyResult } from "./daily-history";
import { Save } from "../saves/store";

export const daily = new Save("player", {
  name: "daily",
  label: "daily streak",
  version: 1,
  schema: historySchema,
  empty: emptyHistory,
});

/** The first result of a day stands, unless a loss is undone and becomes a win. */
export function recordDaily(date: string, game: string, result: DailyResult): void {
  const before = daily.value.results[date]?.[game];
  if (!before || (result.won && !before.won)) daily.set(withDailyResult(daily.value, date, game, result));
}
