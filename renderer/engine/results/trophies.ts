import { i18n } from "@lingui/core";
import * as v from "valibot";
import type { GameFormats } from "../attempts/formats";
import { type SaveReader, shortText, wholeNumber } from "../saves/format";
import { Save } from "../saves/save";
import type { OwnerSaves } from "../saves/store";
import type { Words } from "../text/words";
import { dailyTrophies } from "./daily-trophies";
import { emptyRecord, type ModeRecord } from "./records";
import type { Result } from "./result";

/** What the cabinet shows of a trophy. */
export interface TrophyFacts {
  id: string;
  title: Words;
  about: Words;
  /** An SVG path on a 24-unit grid. */
  drawing: string;
  /** The progress at which it is earned. The default is 1. */
  goal?: number;
  /** The progress that a player's saves prove, whenever they were made. */
  standing?(read: SaveReader, recordOf: (key: string) => ModeRecord): number;
}

export interface Trophy<Setup, State, Move> extends TrophyFacts {
  /** Whether it asks for no skill, so that helped play earns it too, and a secret opened by its ID. */
  isForTakingPart?: boolean;
  /** The progress that one result shows. The furthest is kept. */
  reached?(result: Result<Setup, Move>, state: State): number | boolean | undefined;
}

export const trophyCase = new Save<{ reached: Record<string, number>; unseen: string[] }>("player", {
  name: "trophies",
  label: () => i18n.t("Trophies"),
  schema: v.object({
    reached: v.record(shortText, wholeNumber),
    /** Earned since the last visit to the cabinet. */
    unseen: v.array(shortText),
  }),
  empty: { reached: {}, unseen: [] },
});

/** From 0 to the goal. `recordOf` reads the records of the trophy's game. */
export function progressOf(
  trophy: TrophyFacts,
  read: SaveReader,
  recordOf: (key: string) => ModeRecord,
): number {
  const standing = trophy.standing?.(read, recordOf) ?? 0;
  return Math.min(trophy.goal ?? 1, Math.max(standing, read(trophyCase.format).reached[trophy.id] ?? 0));
}

/** Call before a result is recorded. The returned function is for afterwards, and gives the trophies that it earned. */
export function watchTrophies<Setup, State, Move>(
  game: { formats: GameFormats<Setup, Move>; trophies?: readonly Trophy<Setup, State, Move>[] },
  saves: OwnerSaves,
): (result: Result<Setup, Move>, state: State) => TrophyFacts[] {
  const { read } = saves;
  const isEarned = (trophy: TrophyFacts): boolean =>
    progressOf(trophy, read, (key) => read(game.formats.records)[key] ?? emptyRecord) === (trophy.goal ?? 1);
  const all: Trophy<Setup, State, Move>[] = [...(game.trophies ?? []), ...dailyTrophies];
  const open = all.filter((trophy) => !isEarned(trophy));

  return (result, state) => {
    const file = saves.file(trophyCase.format);
    for (const trophy of all) {
      const counts = trophy.isForTakingPart || !(result.helped || result.mayBeKnown);
      // What the saves prove today they may forget, as with an old run of dailies.
      const progress = open.includes(trophy)
        ? Number(counts && (trophy.reached?.(result, state) ?? 0))
        : (trophy.goal ?? 1);
      if (progress > (file.value.reached[trophy.id] ?? 0))
        file.patch({ reached: { ...file.value.reached, [trophy.id]: progress } });
    }
    const earned = open.filter(isEarned);
    if (earned.length > 0) file.patch({ unseen: [...file.value.unseen, ...earned.map(({ id }) => id)] });
    return earned;
  };
}
