import { i18n } from "@lingui/core";
import { hash } from "../../engine/random";
import type { MazeSetup } from "./rules/setup";

export function worldNames(): string[] {
  return [
    i18n.t("Meadow"),
    i18n.t("Marsh"),
    i18n.t("Quarry"),
    i18n.t("Windy Hill"),
    i18n.t("Warren"),
    i18n.t("Walled Garden"),
  ];
}

/** Counted from 0: the level "2-07" is in world 1. */
export function worldOf(levelId: string): number {
  return Number.parseInt(levelId) - 1;
}

/** The world whose look a level has. */
export function worldFor(setup: MazeSetup): number {
  return setup.mode === "campaign"
    ? worldOf(setup.levelId)
    : (hash(setup.board.tiles) >>> 0) % worldNames().length;
}
