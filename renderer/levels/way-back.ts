import { i18n } from "@lingui/core";
import { signal } from "@preact/signals";
import { isDailyOrPractice, type Purpose } from "../engine/attempts/purpose";
import { type Game, pathOf } from "../ui/game/contract";
import type { Origin } from "./board/schemas";

export const levelPaths = { menu: "/maze", editor: "/maze/editor", mine: "/maze/mine", shelf: "/maze/shelf" };

/** Where the editor's Back leads, if another game than the maze has opened it. */
export const editorOpener = signal<string | undefined>(undefined);

interface Played {
  setup: { mode: string; origin?: Origin };
  purpose: Purpose;
}

interface WayBack {
  path: string;
  /** The words for going back, if that is not to the game's start screen. */
  label?: string;
}

/** The screen that a level or course was started from. */
export function wayBack(game: Game, { setup, purpose }: Played): WayBack {
  const { origin } = setup;
  if (isDailyOrPractice(purpose)) return { path: "/daily", label: i18n.t("Back to Daily") };
  if (origin === "editor") return { path: levelPaths.editor, label: i18n.t("Back to the editor") };
  if (origin === "shelf") return { path: levelPaths.shelf, label: i18n.t("Back to the shelf") };
  if (origin === "mine") return { path: levelPaths.mine, label: i18n.t("Back to my levels") };
  return { path: pathOf(game) };
}
