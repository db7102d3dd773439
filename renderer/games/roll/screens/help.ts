import { i18n } from "@lingui/core";
import type { Painter } from "../../../engine/drawing/paint";
import type { Help } from "../../../ui/game/how-to-play";
import { lessonPicture } from "../view/lesson";
import { allLessons } from "../view/toys/list";

const rolling = (set: number, ...rows: string[]): Painter => lessonPicture({ rows, tilts: [[0, 5, 0]] }, set);

const pictures = {
  tip: rolling(0, "..HHH..", "P.....G", "..UUU.."),
  holes: rolling(1, "..X..X.", "P..O..G", "....X.."),
  flag: rolling(0, "...O.", "P...G", ".O..."),
  ground: rolling(0, "..^^.MM", "P.^^.MG", "..^^.MM"),
  edges: rolling(0, "BBBBBBB", ".G.B.P.", "BBBBBBB"),
  keys: rolling(1, "....B..", "P.K.D.G", "....B.."),
};

const toySteps = allLessons.map((lesson) => ({ ...lesson, paint: lessonPicture(lesson, 0) }));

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
    { paint: pictures.edges, text: i18n.t("Leave by one edge and you come back in at the other.") },
    ...toySteps.map(({ paint, says }) => ({ paint, text: says() })),
  ],
  pointer: i18n.t("Tilt your tablet, or put a finger down and drag it."),
  keys: [
    [i18n.t("Tip"), ["up", "left", "down", "right"]],
    [i18n.t("Retry"), ["retry"]],
    [i18n.t("Pause"), ["pause"]],
  ],
});
