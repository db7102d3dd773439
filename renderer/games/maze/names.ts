import { i18n } from "@lingui/core";
import { at } from "../../engine/rules/lists";
import { shippedName } from "../../levels/shipped-name";
import type { Title } from "./rules/generator";
import type { Difficulty, MazeSetup } from "./rules/setup";

export function levelName({ mode, name }: MazeSetup): string {
  return mode === "campaign" ? shippedName(name) : name;
}

export function difficultyName(difficulty: Difficulty): string {
  return { easy: i18n.t("Easy"), medium: i18n.t("Medium"), hard: i18n.t("Hard"), expert: i18n.t("Expert") }[
    difficulty
  ];
}

export function endlessName({ mood, place }: Title): string {
  const moods = [
    i18n.t("Mossy"),
    i18n.t("Sleepy"),
    i18n.t("Crooked"),
    i18n.t("Misty"),
    i18n.t("Bramble"),
    i18n.t("Thistle"),
    i18n.t("Acorn"),
    i18n.t("Clover"),
    i18n.t("Drizzly"),
    i18n.t("Moonlit"),
    i18n.t("Nettle"),
    i18n.t("Pebble"),
  ];
  return i18n.t(
    "{place, select, 0 {{mood} hollow} 1 {{mood} lane} 2 {{mood} patch} 3 {{mood} corner} 4 {{mood} orchard} 5 {{mood} common} 6 {{mood} dell} 7 {{mood} paddock} 8 {{mood} copse} 9 {{mood} yard} 10 {{mood} green} other {{mood} walk}}",
    { mood: at(moods, mood), place },
  );
}
