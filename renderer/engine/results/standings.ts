import { i18n } from "@lingui/core";
import * as v from "valibot";
import { type SaveFormat, type SaveReader, shortText } from "../saves/format";
import { Save } from "../saves/save";
import { stampOn } from "./calendar";
import { daily } from "./daily";
import type { ModeRecord } from "./records";
import type { Ranking } from "./result";

/** How good a player is at something. Of two, the one with the higher `merit` is ahead. */
export interface Standing {
  score: number;
  merit: number;
}

const winMerit = 1e9;

function standingOf(
  best: { score?: number; won: boolean } | undefined,
  { lowerIsBetter }: Ranking,
): Standing | undefined {
  if (best?.score === undefined) return undefined;
  return {
    score: best.score,
    merit: Number(best.won) * winMerit + (lowerIsBetter ? -best.score : best.score),
  };
}

export function standingIn(
  read: SaveReader,
  records: SaveFormat<Record<string, ModeRecord>>,
  key: string,
  ranking: Ranking,
): Standing | undefined {
  if (!ranking.tally) return standingOf(read(records)[key]?.best, ranking);
  const count = ranking.tally.of(read);
  return count > 0 ? { score: count, merit: count } : undefined;
}

/** A daily that was hinted, helped or late holds no place. */
export function dailyStanding(
  read: SaveReader,
  date: string,
  key: string,
  ranking: Ranking,
): Standing | undefined {
  const history = read(daily.format);
  const result = history.results[date]?.[key];
  return result?.hinted || result?.helped || stampOn(history, date, key) === "late"
    ? undefined
    : standingOf(result, ranking);
}

const overtakingSchema = v.object({
  by: shortText,
  game: shortText,
  mode: shortText,
  key: shortText,
  /** The game to try again. It has no seed where any new game will do. */
  again: v.object({ mode: shortText, seed: v.optional(v.string()), screen: v.optional(shortText) }),
  /** For a daily. */
  date: v.optional(shortText),
});
export type Overtaking = v.InferOutput<typeof overtakingSchema>;

/** Where this player has been overtaken, and has not heard yet. Whether it is still so, and by what score, is for the board to say. */
export const overtakings = new Save<Overtaking[]>("player", {
  name: "news",
  label: () => i18n.t("Household news"),
  // Version 1 also held the score.
  migrations: [(news) => news],
  schema: v.array(overtakingSchema),
  empty: [],
});

export function isSameContest(one: Omit<Overtaking, "by">, other: Omit<Overtaking, "by">): boolean {
  return one.game === other.game && one.key === other.key && one.date === other.date;
}
