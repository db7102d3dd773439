import { i18n } from "@lingui/core";
import { at } from "../../engine/rules/lists";
import type { Twist } from "./rules/challenges";

export function challengeName(number: number): string {
  return at(
    [
      i18n.t("Rewind"),
      i18n.t("The long way back"),
      i18n.t("Quarter turn"),
      i18n.t("Roundabout"),
      i18n.t("Not that one"),
      i18n.t("Red herrings"),
      i18n.t("Changing places"),
      i18n.t("Shell game"),
      i18n.t("Two-handed"),
      i18n.t("Duet"),
      i18n.t("Newcomers"),
      i18n.t("Rainbow"),
      i18n.t("Mind the gap"),
      i18n.t("Reversing round a corner"),
      i18n.t("Gatecrashers"),
      i18n.t("Waltz"),
      i18n.t("Musical chairs"),
      i18n.t("Backing vocals"),
      i18n.t("Dizzy spell"),
      i18n.t("Full orchestra"),
      i18n.t("Rainbow's end"),
      i18n.t("Smoke and mirrors"),
      i18n.t("Barn dance"),
      i18n.t("Grand finale"),
    ],
    number - 1,
  );
}

export function describeTwist(twist: Twist): string {
  return {
    backwards: i18n.t("Play it backwards, from the last light to the first."),
    turning: i18n.t("The console turns. Follow the colours."),
    swapping: i18n.t("Two pads swap. Follow the colours."),
    crossing: i18n.t("Leave out every step that is crossed out."),
    pairs: i18n.t("When two light up, press both: together, or one after the other."),
    six: i18n.t("There are six pads."),
  }[twist];
}
