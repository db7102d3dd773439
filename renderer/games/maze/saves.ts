import { i18n } from "@lingui/core";
import * as v from "valibot";
import type { Result } from "../../engine/results/result";
import { sum } from "../../engine/rules/lists";
import { migration, shortText, wholeNumber } from "../../engine/saves/format";
import { Save } from "../../engine/saves/save";
import type { OwnerSaves } from "../../engine/saves/store";
import { limits } from "../../levels/board/board";
import { starsFor } from "./rules/game";
import { gridSchema, type LooseKind, looseKinds, type MazeSetup } from "./rules/setup";

/** A set-up's seed also stood for a campaign level's ID, and for the screen that an own level came from. */
export const setupFromVersion1 = migration(
  v.looseObject({ mode: v.string(), seed: v.string() }),
  ({ seed, ...setup }) => {
    if (setup.mode === "campaign") return { ...setup, levelId: seed };
    return setup.mode === "board" ? { ...setup, origin: seed || "outside" } : { ...setup, seed };
  },
);

/** The best result in each solved level of the campaign, by its ID. */
export const progress = new Save<Record<string, { stars: number; moves: number }>>("player", {
  name: "maze-progress",
  label: () => i18n.t("Hedgehog Maze: stars"),
  schema: v.record(shortText, v.object({ stars: v.picklist([1, 2, 3]), moves: wholeNumber })),
  empty: {},
});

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

export const ownLevelSchema = v.object({
  id: shortText,
  name: v.string(),
  author: v.optional(v.string()),
  kind: v.optional(v.literal("roll")),
  limit: v.optional(v.pipe(wholeNumber, v.minValue(1), v.maxValue(limits.moves))),
  board: gridSchema,
});
export type OwnLevel = v.InferOutput<typeof ownLevelSchema>;

function soundLevelsIn(list: unknown): unknown[] {
  return v.parse(v.array(v.unknown()), list).filter((level) => v.is(ownLevelSchema, level));
}

export const myLevels = new Save<OwnLevel[]>("player", {
  name: "maze-levels",
  label: () => i18n.t("My levels"),
  // Version 2 may hold courses and apples.
  migrations: [(levels) => levels],
  schema: v.array(ownLevelSchema),
  salvage: soundLevelsIn,
  empty: [],
});

/** Work that is not kept yet, saved after every stroke. A draft of a kept level has that level's ID. */
export const drafts = new Save<{ lastEdited: string; all: OwnLevel[] }>("player", {
  name: "maze-draft",
  label: () => i18n.t("Level drafts"),
  migrations: [
    migration(v.looseObject({ id: v.string() }), (draft) => ({ lastEdited: draft.id, all: [draft] })),
  ],
  schema: v.object({ lastEdited: shortText, all: v.array(ownLevelSchema) }),
  salvage(damaged) {
    const { all, ...rest } = v.parse(v.looseObject({ all: v.unknown() }), damaged);
    return { ...rest, all: soundLevelsIn(all) };
  },
  empty: { lastEdited: "first", all: [] },
});
