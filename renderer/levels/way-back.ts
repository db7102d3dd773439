import { i18n } from "@lingui/core";
import { isDailyOrPractice, type Purpose } from "../engine/attempts/purpose";
import type { MazeSetup } from "../games/maze/rules/setup";
import type { RollSetup } from "../games/roll/rules/game";
import { type Game, pathOf } from "../ui/game/contract";

interface Played {
  setup: MazeSetup | RollSetup;
  purpose: Purpose;
}

interface WayBack {
  path: string;
  /** The words for going back, if that is not to the game's start screen. */
  label?: string;
}

/** The screen that a level or course was started from. */
export function wayBack(game: Game, { setup, purpose }: Played): WayBack {
  const origin = setup.mode === "board" ? setup.origin : undefined;
  if (isDailyOrPractice(purpose)) return { path: "/daily", label: i18n.t("Back to Daily") };
  if (origin === "editor") return { path: "/maze/editor", label: i18n.t("Back to the editor") };
  if (origin === "shelf") return { path: "/maze/shelf", label: i18n.t("Back to the shelf") };
  if (origin === "mine") return { path: "/maze/mine", label: i18n.t("Back to my levels") };
  return { path: pathOf(game) };
}
