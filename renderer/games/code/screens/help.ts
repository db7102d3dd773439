import { i18n } from "@lingui/core";
import type { Help } from "../../../ui/game/how-to-play";
import { type HelpPage, modeLooks } from "../modes";
import { vaultAt } from "../rules/heist";
import type { CodeMode } from "../rules/modes";
import { displayPicture } from "../view/door";
import { cardPictures, lockPicture, pegPicture } from "../view/pictures";

const pictures = {
  correct: displayPicture("9", ["correct"]),
  close: displayPicture("3", ["close"]),
  wrong: displayPicture("7", ["wrong"]),
  pegGuess: displayPicture("1126", ["gem", "gem", "gem", "gem"]),
  placed: pegPicture("correct"),
  misplaced: pegPicture("close"),
  lock: lockPicture(vaultAt(0).lock),
  shutter: displayPicture("48", ["hidden", "close"]),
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

const pegSteps = (): Help["steps"] => [
  { paint: pictures.placed, text: i18n.t("A disc is one in its right place, but it does not say which.") },
  { paint: pictures.misplaced, text: i18n.t("A ring is one that is in the code, in another place.") },
];

const typingKeys = (): Help["keys"] => digitHelp().keys.slice(0, 2);

const pages: Record<HelpPage, () => Help> = {
  digits: digitHelp,
  heist: () => ({
    ...digitHelp(),
    keys: typingKeys(),
    steps: [
      {
        paint: pictures.lock,
        text: i18n.t("Each digit is correct, close or wrong for its own place. Here, close is within 3."),
      },
      {
        paint: cardPictures.heist,
        text: i18n.t("Every guess comes out of one purse. An open vault pays some back."),
      },
      { paint: pictures.shutter, text: i18n.t("The locks grow harder. How many can you open?") },
    ],
  }),
  riddle: () => ({
    pointer: i18n.t("Tap a digit in a row to cross it out, or a place on the door to mark it."),
    keys: [
      ...typingKeys(),
      [i18n.t("Cross out"), ["cross"]],
      [i18n.t("Pencil"), ["pencil"]],
      [i18n.t("Hint"), ["hint"]],
    ],
    steps: [
      {
        paint: cardPictures.riddle,
        text: i18n.t("One code fits every row, and may repeat digits. You have three guesses."),
      },
      ...pegSteps(),
    ],
  }),
  gems: () => ({
    ...digitHelp(),
    steps: [
      { paint: pictures.pegGuess, text: i18n.t("Guess four gems out of six. They can repeat.") },
      ...pegSteps(),
    ],
  }),
};

export const helpFor = (mode: CodeMode): Help => pages[modeLooks[mode].help]();
