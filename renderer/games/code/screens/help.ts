import type { Help } from "../../../ui/game/how-to-play";
import type { CodeMode } from "../rules/game";
import { displayPicture } from "../view/door";

const digitHelp: Help = {
  steps: [
    {
      paint: displayPicture("9", ["correct"]),
      text: "Guess four digits. Correct: this digit belongs in this place.",
    },
    {
      paint: displayPicture("3", ["close"]),
      text: "Close: the secret digit is 1 or 2 higher or lower. 9 and 0 are far apart.",
    },
    {
      paint: displayPicture("7", ["wrong"]),
      text: "Wrong: the secret digit is 3 or more away. Digits can repeat.",
    },
  ],
  pointer: "Use the keypad.",
  keys: [
    ["Guess", ["enter"]],
    ["Delete", ["erase"]],
    ["Hint", ["hint"]],
    ["Helper", ["helper"]],
  ],
};

const pegHelp: Help = {
  ...digitHelp,
  steps: [
    {
      paint: displayPicture("1126", ["typed", "typed", "typed", "typed"]),
      text: "Guess four digits from 1 to 6. They can repeat.",
    },
    {
      paint: displayPicture("?", ["correct"]),
      text: "Each tick is one digit in its right place, but not which one.",
    },
    { paint: displayPicture("?", ["close"]), text: "Each wave is one right digit in the wrong place." },
  ],
};

export const helpFor = (mode: CodeMode): Help => (mode === "pegs" ? pegHelp : digitHelp);
