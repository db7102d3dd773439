import { i18n } from "@lingui/core";
import type { Origin } from "./rules/setup";

/** The screen that a player's own level was opened from, with the words for going back if that is not the start screen. */
export function wayBackTo(origin: Origin | undefined): { path: string; label?: string } {
  if (origin === "editor") return { path: "/maze/editor", label: i18n.t("Back to the editor") };
  if (origin === "shelf") return { path: "/maze/shelf", label: i18n.t("Back to the shelf") };
  return origin === "mine" ? { path: "/maze/mine", label: i18n.t("Back to my levels") } : { path: "/maze" };
}
