import { i18n } from "@lingui/core";
import * as v from "valibot";
import { type SaveFormat, type SaveReader, shortText, wholeNumber } from "../saves/format";
import { Save } from "../saves/save";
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

/** A hinted daily holds no place. */
export function dailyStanding(
  read: SaveReader,
  date: string,
  key: string,
  ranking: Ranking,
): Standing | undefined {
  const result = read(daily.format).results[date]?.[key];
  return result?.hinted ? undefined : standingOf(result, ranking);
}

const overtakingSchema = v.object({
  by: shortText,
  game: shortText,
  mode: shortText,
  key: shortText,
  score: wholeNumber,
  /** The game to try again. It has no seed where any new game will do. */
  again: v.object({ mode: shortText, seed: v.optional(v.string()) }),
  /** The daily that made this best, whose score is not told before the player has had their own go. */
  source: v.optional(v.object({ date: shortText, key: shortText })),
  /** For a daily. */
  date: v.optional(shortText),
});
export type Overtaking = v.InferOutput<typeof overtakingSchema>;

/** Where this player has been overtaken, and has not heard yet. */
export const overtakings = new Save<Overtaking[]>("player", {
  name: "news",
  label: () => i18n.t("Household news"),
  schema: v.array(overtakingSchema),
  empty: [],
});
