import { i18n } from "@lingui/core";
import * as v from "valibot";
import { hash } from "../../engine/rules/random";
import { shortText, unchanged, wholeNumber } from "../../engine/saves/format";
import { Save } from "../../engine/saves/save";
import type { OwnerSaves } from "../../engine/saves/store";
import { notify } from "../../engine/system/notices";
import type { Board } from "../board/board";
import { type OwnLevel, ownLevelSchema } from "./saves";

export const shelfLimit = 24;
const bestsKept = 300;

/** The shared shelf is everyone's part of this put together, so each part comes and goes with its player. */
export const shelf = new Save<{ left: OwnLevel[]; bests: Record<string, number> }>("player", {
  name: "maze-shelf",
  label: () => i18n.t("Shared shelf"),
  // Version 2 may hold a course's rules.
  migrations: [unchanged],
  schema: v.object({
    /** Copies of the levels that this player has left for the others. */
    left: v.array(ownLevelSchema),
    /** The fewest moves with no hint, by board. */
    bests: v.record(shortText, wholeNumber),
  }),
  empty: { left: [], bests: {} },
});

export const boardKey = ({ width, tiles }: Board): string => `b${hash(`${width}${tiles}`) >>> 0}`;

export function recordShelfBest(board: Board, moves: number, saves: OwnerSaves): void {
  const file = saves.file(shelf.format);
  const { [boardKey(board)]: before = Infinity, ...others } = file.value.bests;
  file.patch({
    bests: Object.fromEntries([
      ...Object.entries(others).slice(1 - bestsKept),
      [boardKey(board), Math.min(before, moves)],
    ]),
  });
}

export const isOnShelf = (id: string): boolean => shelf.value.left.some((level) => level.id === id);

export function takeOffShelf(id: string): void {
  shelf.patch({ left: shelf.value.left.filter((level) => level.id !== id) });
}

export function renewOnShelf(level: OwnLevel): void {
  shelf.patch({ left: shelf.value.left.map((copy) => (copy.id === level.id ? level : copy)) });
}

export function leaveOnShelf(level: OwnLevel): void {
  if (shelf.value.left.length < shelfLimit) return shelf.patch({ left: [level, ...shelf.value.left] });
  notify(
    i18n.t("You can leave {count, plural, other {# levels}} on the shelf. Take one back first.", {
      count: shelfLimit,
    }),
    "problem",
  );
}
