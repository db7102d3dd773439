import { i18n } from "@lingui/core";
import { tilePicture, vignette } from "../../../levels/art/pictures";
import type { Help } from "../../../ui/game/how-to-play";
import { tileFacts } from "../tile-facts";

const pictures = {
  slide: vignette(["**oW"]),
  wrap: vignette(["BBBB", "oW.P", "BBBB"]),
  flag: vignette(["P*G"]),
  apple: vignette(["*oOW", "O*X."]),
  twins: vignette(["P*G", "P*G"]),
};

const looseSteps = [
  {
    pattern: /O/,
    paint: pictures.apple,
    text: () => i18n.t("Apples slide too, over flags and keys. Stop against one, or fill a pit with it."),
  },
  {
    pattern: /P.*P/,
    paint: pictures.twins,
    text: () =>
      i18n.t("Twins slide together, and either may take either flag. One that is home stays, and blocks."),
  },
];

/** Apples and twins are explained where `tiles` has them. */
export const help = (tiles = ""): Help => ({
  steps: [
    { paint: pictures.slide, text: i18n.t("The hedgehog slides until a rock or a hedge stops it.") },
    { paint: pictures.wrap, text: tileFacts.wrap() },
    { paint: pictures.flag, text: i18n.t("Reach the flag before your moves run out. Undo is free.") },
    ...looseSteps
      .filter(({ pattern }) => pattern.test(tiles))
      .map(({ paint, text }) => ({ paint, text: text() })),
  ],
  pointer: i18n.t("Swipe across the board, or tilt your tablet."),
  keys: [
    [i18n.t("Slide"), ["up", "left", "down", "right"]],
    [i18n.t("Undo"), ["undo"]],
    [i18n.t("Hint"), ["hint"]],
    [i18n.t("Pause"), ["pause"]],
  ],
});

/** Shown beside the board, for the tiles that are on it. */
const tileTips = [
  { pattern: /P.*P/, paint: vignette(["P"]), text: tileFacts.twins },
  { pattern: /O/, paint: vignette(["O"]), text: tileFacts.apple },
  { pattern: /M/, paint: tilePicture("M"), text: tileFacts.mud },
  { pattern: /X/, paint: tilePicture("X"), text: tileFacts.pit },
  { pattern: /[\^>v<]/, paint: tilePicture(">"), text: tileFacts.arrow },
  { pattern: /\d/, paint: tilePicture("1"), text: tileFacts.burrow },
  { pattern: /D/, paint: tilePicture("K"), text: tileFacts.gate },
];
