import { i18n } from "@lingui/core";
import type { Help } from "../../../ui/game/how-to-play";
import { rollingPicture } from "../view/pictures";

const pictures = {
  tip: rollingPicture([".....", ".....", "BBBBB"], 0, "M0 .6Q2 .4 3.2 1.3", [3.4, 1.4]),
  holes: rollingPicture(["...X.", ".X...", "....O"], 1, "M0 .6Q2.2 .2 2.5 1.4", [2.6, 1.7]),
  flag: rollingPicture(["BBBBB", "...G.", "....."], 0, "M0 2.4Q1 2.5 1.9 1.8", [2.1, 1.7]),
  ground: rollingPicture([".^^..", ".^^MM", "...MM"], 0, "M0 2.5Q1.8 2.4 2.4 1.1", [2.5, 0.9]),
  burrows: rollingPicture(["..B..", ".1B1.", "..B.."], 0, "M0 2.3L1.1 1.8M3.8 1.2L4.2 .9", [4.3, 0.8]),
  edges: rollingPicture(["BBBBB", "..B..", "BBBBB"], 0, "M3.2 1.5H5M0 1.5H1.2", [1.4, 1.5]),
  keys: rollingPicture(["...B.", ".K.D.", "...B."], 0, "M0 2.6Q.2 2.5 .5 2.3", [0.6, 2.2]),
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
    { paint: pictures.ground, text: i18n.t("Arrows are a wind that pushes you. Mud slows you down.") },
    { paint: pictures.keys, text: i18n.t("Take every key, and the gates open.") },
    { paint: pictures.burrows, text: i18n.t("Roll into a burrow and you come out of its twin.") },
    { paint: pictures.edges, text: i18n.t("Leave by one edge and you come back in at the other.") },
  ],
  pointer: i18n.t("Tilt your tablet, or put a finger down and drag it."),
  keys: [
    [i18n.t("Tip"), ["up", "left", "down", "right"]],
    [i18n.t("Retry"), ["retry"]],
    [i18n.t("Pause"), ["pause"]],
  ],
});
