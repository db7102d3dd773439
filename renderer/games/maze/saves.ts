import * as v from "valibot";
import type { Direction } from "../../engine/direction";
import { GameSaves } from "../../engine/game-saves";
import { sum } from "../../engine/lists";
import { count, shortText } from "../../engine/saves/format";
import { Save } from "../../engine/saves/store";
import { blankBoard } from "./rules/editing";
import { gridSchema, type MazeSetup, setupSchema } from "./rules/setup";

export const mazeSaves = new GameSaves<MazeSetup, Direction>(
  "maze",
  "Hedgehog Maze",
  setupSchema,
  v.picklist([0, 1, 2, 3]),
);

/** The best result in each solved level of the campaign, by its ID. */
export const progress = new Save<Record<string, { stars: number; moves: number }>>("player", {
  name: "maze-progress",
  label: "Hedgehog Maze progress",
  version: 1,
  schema: v.record(shortText, v.object({ stars: v.picklist([1, 2, 3]), moves: count })),
  empty: {},
});

export function starsIn(levelIds: string[] = Object.keys(progress.value)): number {
  return sum(levelIds.map((id) => progress.value[id]?.stars ?? 0));
}

export function recordSolved(levelId: string, stars: number, moves: number): void {
  const before = progress.value[levelId] ?? { stars, moves };
  progress.patch({
    [levelId]: { stars: Math.max(before.stars, stars), moves: Math.min(before.moves, moves) },
  });
}

const ownLevelSchema = v.object({
  id: shortText,
  name: v.string(),
  limit: v.optional(count),
  board: gridSchema,
});
export type OwnLevel = v.InferOutput<typeof ownLevelSchema>;

export const myLevels = new Save<OwnLevel[]>("player", {
  name: "maze-levels",
  label: "list of own levels",
  version: 1,
  schema: v.array(ownLevelSchema),
  empty: [],
});

/** What is in the editor, saved after every stroke. */
export const draft = new Save<OwnLevel>("player", {
  name: "maze-draft",
  label: "level draft",
  version: 1,
  schema: ownLevelSchema,
  empty: { id: "first", name: "My level", board: blankBoard() },
});
