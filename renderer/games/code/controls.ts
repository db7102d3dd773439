import { i18n } from "@lingui/core";
import { range } from "../../engine/rules/lists";
import { type Controls, defineControls, pad, pauseAction } from "../../input/controls";

/** A gamepad types digits by moving over the keypad. */
const digits: Controls["actions"] = Object.fromEntries(
  range(10).map((digit) => [
    digit,
    {
      label: () => i18n.t("Digit {digit}", { digit }),
      keys: [`Digit${digit}`, `Numpad${digit}`],
      buttons: [],
    },
  ]),
);

export const controls: Controls = defineControls("code", {
  ...digits,
  enter: { label: () => i18n.t("Enter"), keys: ["Enter", "NumpadEnter"], buttons: [pad.x] },
  erase: { label: () => i18n.t("Delete"), keys: ["Backspace", "Delete"], buttons: [pad.b] },
  hint: { label: () => i18n.t("Hint"), keys: ["h"], buttons: [pad.y] },
  helper: { label: () => i18n.t("Helper"), group: "guessing", keys: ["l"], buttons: [pad.lb] },
  cross: { label: () => i18n.t("Cross out"), group: "riddle", keys: ["x"], buttons: [pad.lb] },
  pencil: { label: () => i18n.t("Pencil"), group: "riddle", keys: ["n"], buttons: [pad.rb] },
  pause: pauseAction,
});
