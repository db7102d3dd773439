import { i18n } from "@lingui/core";
import * as v from "valibot";
import { gameFormats, type GameSchemas } from "../../engine/attempts/formats";
import { outcomeOf } from "../../engine/attempts/game-rules";
import type { Result } from "../../engine/results/result";
import type { Direction } from "../../engine/rules/direction";
import { sum } from "../../engine/rules/lists";
import { migration, shortText, wholeNumber } from "../../engine/saves/format";
import { Save } from "../../engine/saves/save";
import type { OwnerSaves } from "../../engine/saves/store";
import { mazeRules, starsFor } from "./rules/game";
import { type LooseKind, looseKinds, type MazeSetup, setupSchema } from "./rules/setup";

/** A set-up's seed also stood for a campaign level's ID, and for the screen that an own level came from. */
const setupFromVersion1 = migration(
  v.looseObject({ mode: v.string(), seed: v.string() }),
  ({ seed, ...setup }) => {
    if (setup.mode === "campaign") return { ...setup, levelId: seed };
    return setup.mode === "board" ? { ...setup, origin: seed || "outside" } : { ...setup, seed };
  },
);

export const saved: GameSchemas<MazeSetup, Direction> = {
  setup: setupSchema,
  move: v.picklist([0, 1, 2, 3]),
  fromVersion1: { setup: setupFromVersion1 },
  outcomeOfBest: (best) => outcomeOf(mazeRules, best),
};
const { replays } = gameFormats("maze", () => i18n.t("Hedgehog Maze"), saved);

/** The best result in each solved level of the campaign, by its ID. */
export const progress = new Save<Record<string, { stars: number; moves: number }>>("player", {
  name: "maze-progress",
  label: () => i18n.t("Hedgehog Maze: stars"),
  schema: v.record(shortText, v.object({ stars: v.picklist([1, 2, 3]), moves: wholeNumber })),
  empty: {},
  withProven(kept, read, isWhole) {
    const best = isWhole ? undefined : read(replays).campaign?.best;
    if (best?.setup.mode !== "campaign") return kept;
    const {
      setup,
      moves: { length: moves },
    } = best;
    return { [setup.levelId]: { stars: starsFor(moves, setup.par ?? 0, false), moves }, ...kept };
  },
});

export const options = new Save<{ endless: "plain" | LooseKind }>("player", {
  name: "maze-options",
  label: () => i18n.t("Hedgehog Maze: options"),
  schema: v.object({ endless: v.picklist(["plain", ...looseKinds]) }),
  empty: { endless: "plain" },
});

export function starsIn(levelIds: string[] = Object.keys(progress.value)): number {
  return sum(levelIds.map((id) => progress.value[id]?.stars ?? 0));
}

export function recordStars(
  { setup, won, hinted, moves: { length: moves } }: Result<MazeSetup>,
  saves: OwnerSaves,
): void {
  if (!won || setup.mode !== "campaign") return;
  const file = saves.file(progress.format);
  const stars = starsFor(moves, setup.par ?? 0, hinted);
  const before = file.value[setup.levelId] ?? { stars, moves };
  file.patch({
    [setup.levelId]: { stars: Math.max(before.stars, stars), moves: Math.min(before.moves, moves) },
  });
}
