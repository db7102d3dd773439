import { i18n } from "@lingui/core";
import { hash } from "../../../engine/random";
import { type Stretch, stretchSchema } from "../../../engine/tick-recorder";
import { defineGame } from "../../../ui/game/define-game";
import { findBoardSeed } from "../rules/board-id";
import { controls } from "./controls";
import { courseSeed } from "./course-id";
import { courseName, medalName, seconds } from "./narration";
import { type RollSetup, rollSetupSchema } from "./rules/game";
import { medals } from "./rules/medals";
import type { Run } from "./rules/run";
import { awards, options, recordAward } from "./saves";

const scoring = { describe: (time: number) => seconds(time), lowerIsBetter: true };

export const roll = defineGame<RollSetup, Run, Stretch>({
  id: "roll",
  partOf: "maze",
  title: () => i18n.t("Roll"),
  tagline: () => i18n.t("Tip the tray and race to the flag"),
  loadCover: () => import("./view/pictures"),
  modes: [
    {
      id: "course",
      label: () => i18n.t("Courses"),
      about: () => i18n.t("Thirty courses in five sets"),
      ...scoring,
    },
    {
      id: "board",
      label: () => i18n.t("Own courses"),
      about: () => i18n.t("Courses from files and from the editor"),
      ...scoring,
    },
  ],
  hasRecordsByLevel: true,
  findSeed: (mode, text) => (mode === "board" ? findBoardSeed(text) : undefined),
  controls,
  saved: { setup: rollSetupSchema, move: stretchSchema },
  ownFormats: [awards.format, options.format],
  identify(setup) {
    const { mode } = setup;
    const name = courseName(setup);
    if (mode === "course")
      return {
        mode,
        name,
        id: { mode, seed: setup.courseId },
        record: setup.courseId,
        place: setup.courseId,
      };
    const seed = courseSeed(setup.board);
    return {
      mode,
      name,
      id: { mode, seed },
      record: `own${hash(seed) >>> 0}`,
      place: [setup.origin, name, seed].join("/"),
    };
  },
  onResult: recordAward,
  best() {
    const count = Object.keys(awards.value).length;
    return count > 0 ? i18n.t("{count, plural, one {# medal} other {# medals}}", { count }) : undefined;
  },
  charts: () => [
    {
      title: i18n.t("Medals"),
      bars: medals.map((medal) => [
        medalName(medal),
        Object.values(awards.value).filter((award) => award.medal === medal).length,
      ]),
    },
  ],
  load: () => import("./playable"),
});
