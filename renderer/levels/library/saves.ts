import { i18n } from "@lingui/core";
import * as v from "valibot";
import { migration, shortText, unchanged, wholeNumber } from "../../engine/saves/format";
import { Save } from "../../engine/saves/save";
import { limits } from "../board/board";
import { gridSchema } from "../board/schemas";

export const ownLevelSchema = v.object({
  id: shortText,
  name: v.string(),
  author: v.optional(v.string()),
  kind: v.optional(shortText),
  rules: v.optional(v.pipe(wholeNumber, v.minValue(2))),
  limit: v.optional(v.pipe(wholeNumber, v.minValue(1), v.maxValue(limits.moves))),
  board: gridSchema,
});
export type OwnLevel = v.InferOutput<typeof ownLevelSchema>;

export const myLevels = new Save<OwnLevel[]>("player", {
  name: "maze-levels",
  label: () => i18n.t("My levels"),
  // Version 2 may hold courses and apples, and version 3 a course's rules.
  migrations: [unchanged, unchanged],
  schema: v.array(ownLevelSchema),
  empty: [],
});

/** Work that is not kept yet, saved after every stroke. A draft of a kept level has that level's ID. */
export const drafts = new Save<{ lastEdited: string; all: OwnLevel[] }>("player", {
  name: "maze-draft",
  label: () => i18n.t("Level drafts"),
  migrations: [
    migration(v.looseObject({ id: v.string() }), (draft) => ({ lastEdited: draft.id, all: [draft] })),
    unchanged,
  ],
  schema: v.object({ lastEdited: shortText, all: v.array(ownLevelSchema) }),
  empty: { lastEdited: "first", all: [] },
});
