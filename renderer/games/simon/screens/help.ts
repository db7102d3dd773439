import { i18n } from "@lingui/core";
import { at } from "../../../engine/rules/lists";
import type { Help } from "../../../ui/game/how-to-play";
import { startKey } from "../narration";
import type { SimonMode } from "../rules/game";
import { consolePicture } from "../view/console";
import { animalPicture, boardPicture } from "../view/pictures";

const boardPictures = [1, 0, 2].map(boardPicture);
const consolePictures = [consolePicture([0]), consolePicture([0], [3]), consolePicture([0, 1, 2, 3])];

const animalPictures = [animalPicture(0), animalPicture(1), animalPicture(0, 1, 2, 3)];

const consoleHelp = (...texts: string[]): Help => ({
  steps: texts.map((text, step) => ({ paint: at(consolePictures, step), text })),
  pointer: i18n.t("Tap or click the pads."),
  keys: [
    [i18n.t("Green"), ["green"]],
    [i18n.t("Red"), ["red"]],
    [i18n.t("Yellow"), ["yellow"]],
    [i18n.t("Blue"), ["blue"]],
    [i18n.t("Pause"), ["pause"]],
  ],
});

export const helps: Record<SimonMode, () => Help> = {
  classic: () =>
    consoleHelp(
      i18n.t("Each level shows one new colour, and only that one."),
      i18n.t("Press the whole sequence, from its very first colour."),
      i18n.t("One mistake ends the game. How far can you get?"),
    ),
  starter: () => ({
    ...consoleHelp(),
    steps: [
      { paint: at(animalPictures, 0), text: i18n.t("Listen to the animals sing.") },
      { paint: at(animalPictures, 1), text: i18n.t("Press them in the same order. There is no hurry.") },
      {
        paint: at(animalPictures, 2),
        text: i18n.t("A slip costs a heart. Finish the song, and they have a party."),
      },
    ],
  }),
  challenge: () =>
    consoleHelp(
      i18n.t("Each task shows its twist before it starts."),
      i18n.t("Watch the whole sequence, then answer it with the twist."),
      i18n.t("A slip costs a heart. Each heart that is left is a star."),
    ),
  "1978": () =>
    consoleHelp(
      i18n.t("Watch the whole sequence. It speeds up as it grows."),
      i18n.t("Repeat it, and do not wait too long between presses."),
      i18n.t("Reach the length that you chose, and you win."),
    ),
  party: () =>
    consoleHelp(
      i18n.t("Take the device and watch the sequence so far."),
      i18n.t("Repeat it, add one step of your own, and pass it on."),
      i18n.t("A mistake puts you out. The last one in wins."),
    ),
  board: () => ({
    steps: [
      {
        paint: at(boardPictures, 0),
        text: i18n.t("Press {key} to start, and watch the LEDs.", { key: startKey() }),
      },
      { paint: at(boardPictures, 1), text: i18n.t("Repeat the sequence on the buttons under them.") },
      { paint: at(boardPictures, 2), text: i18n.t("It grows each round. Ten rounds win.") },
    ],
    pointer: i18n.t("Tap or click the buttons."),
    keys: [
      [i18n.t("Buttons"), ["west", "centre", "east"]],
      [i18n.t("Reset"), ["reset"]],
      [i18n.t("Pause"), ["pause"]],
    ],
  }),
};
