import { i18n } from "@lingui/core";
import { freshSeed } from "../../../engine/game-id";
import { recallInTab, rememberInTab } from "../../../ui/tab-memory";
import { type Level, limits } from "../rules/board";
import { blankBoard } from "../rules/editing";
import { drafts, myLevels, type OwnLevel } from "../saves";

const tabKey = "level in the editor";

const withId = (levels: OwnLevel[], id: string): OwnLevel | undefined =>
  levels.find((level) => level.id === id);
const without = (levels: OwnLevel[], id: string): OwnLevel[] => levels.filter((level) => level.id !== id);

function isSame(a: OwnLevel, b: OwnLevel): boolean {
  return (
    a.name === b.name &&
    a.limit === b.limit &&
    a.board.width === b.board.width &&
    a.board.tiles === b.board.tiles
  );
}

/** What a level goes back to when its draft is discarded. */
function baseOf(id: string): OwnLevel {
  return withId(myLevels.value, id) ?? { id, name: i18n.t("My level"), board: blankBoard() };
}

export function isInMyLevels(id: string): boolean {
  return withId(myLevels.value, id) !== undefined;
}

export function hasChanges(level: OwnLevel): boolean {
  return !isSame(level, baseOf(level.id));
}

/** The level with any changes that are not kept yet. */
export function latestVersionOf(id: string): OwnLevel {
  return withId(drafts.value.all, id) ?? baseOf(id);
}

/** Drafts of levels that have never been kept. */
export function looseDrafts(): OwnLevel[] {
  return drafts.value.all.filter((draft) => !isInMyLevels(draft.id) && hasChanges(draft));
}

export function levelInEditor(): OwnLevel {
  return latestVersionOf(recallInTab(tabKey) ?? drafts.value.lastEdited);
}

/** With no ID, it is a new level. What was in the editor stays a draft. */
export function putInEditor(id = freshSeed()): void {
  rememberInTab(tabKey, id);
  drafts.patch({ lastEdited: id });
}

/** Returns the draft as saved. If another tab has changed it since `before`, it goes on under a new ID. */
export function saveDraft(before: OwnLevel, changes: Partial<OwnLevel>): OwnLevel {
  const id = isSame(before, latestVersionOf(before.id)) ? before.id : freshSeed();
  const draft = { ...before, ...changes, id };
  drafts.patch({ all: [...(hasChanges(draft) ? [draft] : []), ...without(drafts.value.all, id)] });
  putInEditor(id);
  return draft;
}

export function draftFrom({ name = i18n.t("My level"), limit, board }: Level): void {
  saveDraft(baseOf(freshSeed()), { name, limit, board });
}

export function discardDraft(id: string): void {
  drafts.patch({ all: without(drafts.value.all, id) });
}

export function keep(level: OwnLevel): void {
  const index = myLevels.value.findIndex(({ id }) => id === level.id);
  myLevels.set(index < 0 ? [level, ...myLevels.value] : myLevels.value.with(index, level));
  discardDraft(level.id);
  putInEditor(level.id);
}

/** Leaves the kept level as it was, and goes on with the copy. */
export function keepAsCopy(level: OwnLevel): void {
  const isRenamed = level.name !== baseOf(level.id).name;
  const name = isRenamed ? level.name : i18n.t("{name} (copy)", level).slice(0, limits.nameLength);
  keep({ ...level, id: freshSeed(), name });
  discardDraft(level.id);
}

export function deleteLevel(id: string): void {
  myLevels.set(without(myLevels.value, id));
  discardDraft(id);
}
