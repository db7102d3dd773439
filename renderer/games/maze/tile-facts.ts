import { i18n } from "@lingui/core";
import type { Words } from "../../engine/text/words";

/** What each special thing on a board does, in a line. */
export const tileFacts = {
  wrap: () => i18n.t("Leave by one edge and you come back in at the other."),
  twins: () => i18n.t("Each twin needs a flag, then blocks"),
  apple: () => i18n.t("Apples slide too, and fill pits"),
  filling: () => i18n.t("Apples slide too, and fill pits"),
  mud: () => i18n.t("Mud stops you"),
  pit: () => i18n.t("Keep out of pits"),
  arrow: () => i18n.t("Arrows turn you"),
  burrow: () => i18n.t("Burrows come in pairs"),
  gate: () => i18n.t("All the keys open the gates"),
} satisfies Record<string, Words>;
