import { i18n } from "@lingui/core";
import { vignette } from "../../../levels/art/pictures";
import type { Help } from "../../../ui/game/how-to-play";
import { tileFacts } from "../tile-facts";

const pictures = {
  slide: vignette(["**oW"]),
  wrap: vignette(["BBBB", "oW.P", "BBBB"]),
  flag: vignette(["P*G"]),
  apple: vignette(["*oOW", "O*X."]),
  twins: vignette(["P*G", "P*G"]),
};

const tileSteps = [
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
  { pattern: /M/, paint: vignette(["P*M"]), text: tileFacts.mud },
  { pattern: /X/, paint: vignette(["P*X"]), text: tileFacts.pit },
  { pattern: /[\^>v<]/, paint: vignette(["P*v"]), text: tileFacts.arrow },
  { pattern: /\d/, paint: vignette(["P1.1"]), text: tileFacts.burrow },
  { pattern: /D/, paint: vignette(["PKD"]), text: tileFacts.gate },
];

/** Each special tile is explained where `tiles` has it. */
export const help = (tiles = ""): Help => ({
  steps: [
    { paint: pictures.slide, text: i18n.t("The hedgehog slides until a rock or a hedge stops it.") },
    { paint: pictures.wrap, text: tileFacts.wrap() },
    { paint: pictures.flag, text: i18n.t("Reach the flag before your moves run out. Undo is free.") },
    ...tileSteps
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
