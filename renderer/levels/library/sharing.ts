import { i18n } from "@lingui/core";
import { readOwn } from "../../engine/saves/save";
import { notify } from "../../engine/system/notices";
import { faultOf } from "../files/level-format";
import type { LevelKind, Verdict } from "../level-kind";
import { isInMyLevels, isKeptAsItIs, keep } from "./own-levels";
import type { OwnLevel } from "./saves";
import { isOnShelf, leaveOnShelf, takeOffShelf } from "./shelf";

/** Why the others could not finish a level. A check can miss a way, so its maker's own finish counts as proof. */
async function flawOf(level: OwnLevel, kind: LevelKind, known?: Verdict): Promise<string | undefined> {
  const fault = faultOf(level, kind);
  if (fault) return fault.cause;
  const verdict = known ?? (await kind.check(level));
  if (!verdict) return i18n.t("The solver gave no answer.");
  const { isSolvable, fewestMoves = 0 } = verdict;
  const hasWay = isSolvable || kind.bestOf(level, readOwn) !== undefined;
  return hasWay && fewestMoves <= (level.limit ?? Infinity) ? undefined : verdict.describe(level);
}

function refuse({ id, name }: OwnLevel, cause: string): void {
  if (isOnShelf(id)) takeOffShelf(id);
  notify(i18n.t("“{name}” cannot be on the shelf: {cause}", { name, cause }), "problem");
}

/** The shelf holds only kept levels, so a draft is kept first. */
export async function share(level: OwnLevel, kind: LevelKind): Promise<void> {
  if (!isInMyLevels(level.id)) keep(level);
  const flaw = await flawOf(level, kind);
  // It may have been changed or deleted in the meantime.
  if (!isKeptAsItIs(level)) return;
  if (flaw) refuse(level, flaw);
  else if (!isOnShelf(level.id)) leaveOnShelf(level);
}

/** For a level that has just been kept. `known` is its verdict, if it has one already. */
export async function checkSharedLevel(level: OwnLevel, kind: LevelKind, known?: Verdict): Promise<void> {
  const flaw = isOnShelf(level.id) && (await flawOf(level, kind, known));
  if (flaw && isKeptAsItIs(level)) refuse(level, flaw);
}
