import { i18n } from "@lingui/core";
import { freshSeed } from "../../engine/ids/game-id";
import { notify } from "../../engine/system/notices";
import { shortened } from "../../engine/text/plain-text";
import { isDesktop } from "../../host/host";
import { type Level, limits, type NamedLevel } from "../board/board";
import { blankBoard } from "../board/editing";
import { drafts, myLevels, type OwnLevel } from "./saves";
import { isOnShelf, renewOnShelf, takeOffShelf } from "./shelf";
import { setTabLevel, tabLevel } from "./tab-level";

export const keptLevelLimit = 2000;

const withId = (levels: OwnLevel[], id: string): OwnLevel | undefined =>
  levels.find((level) => level.id === id);
const without = (levels: OwnLevel[], id: string): OwnLevel[] => levels.filter((level) => level.id !== id);

function isSame(a: Level, b: Level): boolean {
  return (
    a.name === b.name &&
    a.author === b.author &&
    a.kind === b.kind &&
    a.rules === b.rules &&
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

/** Whether no other tab has changed the level since this view of it. */
function isCurrent(level: OwnLevel): boolean {
  return isSame(level, latestVersionOf(level.id));
}

function show(id: string, draft?: OwnLevel): void {
  setTabLevel({ id, draft });
  drafts.patch({ lastEdited: id });
}

function dropDraft(id: string): void {
  drafts.patch({ all: without(drafts.value.all, id) });
}

/** If another tab has changed or dropped this tab's draft, it is saved again under a new ID. */
export function recoverTabDraft(): void {
  const draft = tabLevel()?.draft;
  if (draft && !isCurrent(draft)) saveDraft(draft, {});
}

export function levelInEditor(): OwnLevel {
  recoverTabDraft();
  // Once a tab has shown a level, what other tabs go on to edit no longer swaps it.
  const own = tabLevel() ?? { id: drafts.value.lastEdited };
  setTabLevel(own);
  return latestVersionOf(own.id);
}

/** With no ID, it is a new level. What was in the editor stays a draft. */
export function putInEditor(id = freshSeed()): void {
  recoverTabDraft();
  show(id);
}

/** Returns the draft as saved. If another tab has changed it since `before`, it goes on under a new ID. */
export function saveDraft(before: OwnLevel, changes: Partial<OwnLevel>): OwnLevel {
  const id = isCurrent(before) ? before.id : freshSeed();
  const draft = { ...before, ...changes, id };
  const isChanged = hasChanges(draft);
  drafts.patch({ all: [...(isChanged ? [draft] : []), ...without(drafts.value.all, id)] });
  show(id, isChanged ? draft : undefined);
  return draft;
}

export function discardDraft(level: OwnLevel): void {
  if (isCurrent(level)) dropDraft(level.id);
  show(level.id);
}

const bytesOf = (levels: OwnLevel[]): number => new TextEncoder().encode(JSON.stringify(levels)).length;

/** A change that takes no more room is never refused. */
function whyNoRoom(before: OwnLevel[], after: OwnLevel[]): string | undefined {
  if (after.length > Math.max(keptLevelLimit, before.length))
    return i18n.t(
      "My levels has room for {count, plural, one {# level} other {# levels}}. Delete one to keep this one.",
      { count: keptLevelLimit },
    );
  const bytes = bytesOf(after);
  // A browser has about 5 MiB for both copies of every save in the household.
  const size = isDesktop ? 8 : 1;
  if (bytes <= size * 1024 ** 2 || bytes <= bytesOf(before)) return undefined;
  return i18n.t("My levels has room for {size} MiB of levels. Delete a large one to keep this one.", {
    size,
  });
}

/** Returns whether there was room, and says so if not. */
function putInMyLevels(level: OwnLevel): boolean {
  const before = myLevels.value;
  const index = before.findIndex(({ id }) => id === level.id);
  const after = index < 0 ? [level, ...before] : before.with(index, level);
  const refusal = whyNoRoom(before, after);
  if (refusal) {
    notify(refusal, "problem");
    return false;
  }
  myLevels.set(after);
  if (isOnShelf(level.id)) renewOnShelf(level);
  return true;
}

/** Returns the level as it now is in the editor. It has a new ID if another tab had changed it. */
export function keep(level: OwnLevel): OwnLevel {
  const kept = isCurrent(level) ? level : { ...level, id: freshSeed() };
  if (!putInMyLevels(kept)) return level;
  discardDraft(kept);
  return kept;
}

/** Leaves the kept level as it was, and goes on with the copy. */
export function keepAsCopy(level: OwnLevel): void {
  const isRenamed = level.name !== baseOf(level.id).name;
  const name = isRenamed ? level.name : shortened(i18n.t("{name} (copy)", level), limits.nameLength);
  const copy = { ...level, id: freshSeed(), name };
  if (!putInMyLevels(copy)) return;
  discardDraft(level);
  show(copy.id);
}

export function deleteLevel(id: string): void {
  myLevels.set(without(myLevels.value, id));
  dropDraft(id);
  if (isOnShelf(id)) takeOffShelf(id);
  // The next level that is drawn must not inherit the ID.
  if (tabLevel()?.id === id) setTabLevel({ id: freshSeed() });
  if (drafts.value.lastEdited === id) drafts.patch({ lastEdited: freshSeed() });
}

export function isKeptAsItIs(level: OwnLevel): boolean {
  return isInMyLevels(level.id) && !hasChanges(level);
}

export function isKeptAlready(level: Level): boolean {
  return myLevels.value.some((kept) => isSame(kept, level));
}

/** An unchanged level that is here already, kept or as a draft. */
function twinOf(level: Level): OwnLevel | undefined {
  return [...myLevels.value, ...looseDrafts()].find((own) => isSame(own, level) && isCurrent(own));
}

/** For a level from a file, a pasted text or a game ID. */
export function editFromOutside({ name = i18n.t("My level"), ...rest }: Level): void {
  const level = { ...rest, name };
  const twin = twinOf(level);
  putInEditor(twin?.id);
  if (!twin) saveDraft(levelInEditor(), level);
}

export function keepFromOutside(level: NamedLevel): void {
  if (isKeptAlready(level)) return;
  const id = looseDrafts().find((draft) => isSame(draft, level))?.id ?? freshSeed();
  if (putInMyLevels({ ...level, id })) dropDraft(id);
}
