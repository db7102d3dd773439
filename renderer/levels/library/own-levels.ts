import { i18n } from "@lingui/core";
import { freshSeed } from "../../engine/ids/game-id";
import { notify } from "../../engine/system/notices";
import { shortened } from "../../engine/text/plain-text";
import { type Level, limits, type NamedLevel } from "../board/board";
import { blankBoard } from "../board/editing";
import { drafts, myLevels, type OwnLevel } from "./saves";
import { isOnShelf, renewOnShelf, takeOffShelf } from "./shelf";

export const keptLevelLimit = 2000;
const keptMebibytes = 8;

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

function dropDraft(id: string): void {
  drafts.patch({ all: without(drafts.value.all, id) });
}

export function levelInEditor(): OwnLevel {
  return latestVersionOf(drafts.value.lastEdited);
}

/** With no ID, it is a new level. What was in the editor stays a draft. */
export function putInEditor(id = freshSeed()): void {
  drafts.patch({ lastEdited: id });
}

/** Returns the draft as saved. */
export function saveDraft(before: OwnLevel, changes: Partial<OwnLevel>): OwnLevel {
  const draft = { ...before, ...changes, id: before.id };
  const others = without(drafts.value.all, draft.id);
  drafts.set({ lastEdited: draft.id, all: hasChanges(draft) ? [draft, ...others] : others });
  return draft;
}

export function discardDraft({ id }: OwnLevel): void {
  dropDraft(id);
  putInEditor(id);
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
  if (bytes <= keptMebibytes * 1024 ** 2 || bytes <= bytesOf(before)) return undefined;
  return i18n.t("My levels has room for {size} MiB of levels. Delete a large one to keep this one.", {
    size: keptMebibytes,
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

export function keep(level: OwnLevel): void {
  if (putInMyLevels(level)) discardDraft(level);
}

/** Leaves the kept level as it was, and goes on with the copy. */
export function keepAsCopy(level: OwnLevel): void {
  const isRenamed = level.name !== baseOf(level.id).name;
  const name = isRenamed ? level.name : shortened(i18n.t("{name} (copy)", level), limits.nameLength);
  const copy = { ...level, id: freshSeed(), name };
  if (!putInMyLevels(copy)) return;
  discardDraft(level);
  putInEditor(copy.id);
}

export function deleteLevel(id: string): void {
  myLevels.set(without(myLevels.value, id));
  dropDraft(id);
  if (isOnShelf(id)) takeOffShelf(id);
  // The next level that is drawn must not inherit the ID.
  if (drafts.value.lastEdited === id) putInEditor();
}

export function isKeptAsItIs(level: OwnLevel): boolean {
  return isInMyLevels(level.id) && !hasChanges(level);
}

export function isKeptAlready(level: Level): boolean {
  return myLevels.value.some((kept) => isSame(kept, level));
}

/** An unchanged level that is here already, kept or as a draft. */
function twinOf(level: Level): OwnLevel | undefined {
  return [...myLevels.value, ...looseDrafts()].find(
    (own) => isSame(own, level) && isSame(own, latestVersionOf(own.id)),
  );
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
