import { i18n } from "@lingui/core";
import type { Help } from "../../../../ui/game/how-to-play";
import { rollingPicture } from "../view/pictures";

const pictures = {
  tip: rollingPicture([".....", ".....", "BBBBB"], 0, "M0 .6Q2 .4 3.2 1.3", [3.4, 1.4]),
  holes: rollingPicture(["...X.", ".X...", "....O"], 1, "M0 .6Q2.2 .2 2.5 1.4", [2.6, 1.7]),
  flag: rollingPicture(["BBBBB", "...G.", "....."], 0, "M0 2.4Q1 2.5 1.9 1.8", [2.1, 1.7]),
};

export const help = (): Help => ({
  steps: [
    {
      paint: pictures.tip,
      text: i18n.t("The further you tip, the harder the hedgehog is pulled. Tip back to brake."),
    },
    {
      paint: pictures.holes,
      text: i18n.t("A hole sends you back to the start, or to your last key or apple."),
    },
    { paint: pictures.flag, text: i18n.t("Reach the flag fast for a medal. All the apples earn a rosette.") },
  ],
  pointer: i18n.t("Tilt your tablet, or put a finger down and drag it."),
  keys: [
    [i18n.t("Tip"), ["up", "left", "down", "right"]],
    [i18n.t("Retry"), ["retry"]],
    [i18n.t("Pause"), ["pause"]],
  ],
});
