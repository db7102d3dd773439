import { i18n } from "@lingui/core";
import * as v from "valibot";
import { shortText, wholeNumber } from "../../engine/saves/format";
import { Save } from "../../engine/saves/save";

/** How far the hedgehog has come in the maze. What it wears shows in every game. */
export const journey = new Save<{ met: string[]; wears: number | null; watched: number[] }>("player", {
  name: "maze-journey",
  label: () => i18n.t("Hedgehog Maze: journey"),
  schema: v.object({
    /** The tiles that have been introduced. */
    met: v.array(shortText),
    /** The world whose gift the hedgehog wears. */
    wears: v.nullable(wholeNumber),
    /** The worlds whose closing scene has played. */
    watched: v.array(wholeNumber),
  }),
  empty: { met: [], wears: null, watched: [] },
});
