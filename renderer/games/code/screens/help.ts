import { i18n } from "@lingui/core";
import type { Help } from "../../../ui/game/how-to-play";
import type { CodeMode } from "../rules/game";
import { displayPicture } from "../view/door";

const pictures = {
  correct: displayPicture("9", ["correct"]),
  close: displayPicture("3", ["close"]),
  wrong: displayPicture("7", ["wrong"]),
  pegGuess: displayPicture("1126", ["typed", "typed", "typed", "typed"]),
  placed: displayPicture("?", ["correct"]),
  misplaced: displayPicture("?", ["close"]),
};

const digitHelp = (): Help => ({
  steps: [
    {
      paint: pictures.correct,
      text: i18n.t("Guess four digits. Correct: this digit belongs in this place."),
    },
    {
      paint: pictures.close,
      text: i18n.t("Close: the secret digit is 1 or 2 higher or lower. 9 and 0 are far apart."),
    },
    { paint: pictures.wrong, text: i18n.t("Wrong: the secret digit is 3 or more away. Digits can repeat.") },
  ],
  pointer: i18n.t("Use the keypad."),
  keys: [
    [i18n.t("Guess"), ["enter"]],
    [i18n.t("Delete"), ["erase"]],
    [i18n.t("Hint"), ["hint"]],
    [i18n.t("Helper"), ["helper"]],
  ],
});

const pegHelp = (): Help => ({
  ...digitHelp(),
  steps: [
    { paint: pictures.pegGuess, text: i18n.t("Guess four digits from 1 to 6. They can repeat.") },
    { paint: pictures.placed, text: i18n.t("Each tick is one digit in its right place, but not which one.") },
    { paint: pictures.misplaced, text: i18n.t("Each wave is one right digit in the wrong place.") },
  ],
});

export const helpFor = (mode: CodeMode): Help => (mode === "pegs" ? pegHelp() : digitHelp());
