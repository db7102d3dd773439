import { i18n } from "@lingui/core";
import { toyTile } from "../../rules/toybox/tiles";
import type { ToyView } from "./toy-view";

// These are painted with the floor, so nothing of them moves.

export const hill: ToyView = { tiles: toyTile.hill, label: () => i18n.t("Hill") };
export const hollow: ToyView = { tiles: toyTile.hollow, label: () => i18n.t("Hollow") };

export const ice: ToyView = {
  tiles: toyTile.ice,
  label: () => i18n.t("Ice"),
  lesson: {
    rows: ["..IIIII..", "P.IIIII.G", "..IIIII.."],
    tilts: [
      [0, 7, 0],
      [0.75, 0, 0],
      [2.2, 3, 0],
    ],
    says: () => i18n.t("On ice you glide on, and steering is weak. Aim before you reach it."),
  },
};
