import { i18n } from "@lingui/core";
import { dayOf } from "../../engine/results/daily-history";
import type { RecordedTicks } from "../../engine/rules/tick-recorder";
import { findBoardSeed } from "../../levels/files/board-id";
import { tilesOf } from "../../levels/files/level-format";
import { withLevels } from "../../levels/level-kind";
import { defineGame } from "../../ui/game/define-game";
import { controls } from "./controls";
import { courseSeed, isOwnRecordKey, ownRecordKey } from "./course-id";
import { playerResultsOf } from "./cup/saves";
import { courseFormat } from "./level-format";
import { courseName, medalName, seconds, spotOf } from "./narration";
import type { RollSetup } from "./rules/game";
import { medals } from "./rules/medals";
import type { Run } from "./rules/run";
import { awards, options, recordAward, saved, tour } from "./saves";
import { trophies } from "./trophies";
import "./theme.css";

/** The daily is a course of the tour from this day on. Earlier days keep their plain courses. */
const firstDayOnTour = "2027-01-04";

const scoring = { describe: (time: number) => seconds(time), lowerIsBetter: true };

const game = defineGame<RollSetup, Run, RecordedTicks>({
  id: "roll",
  path: "/maze/roll",
  title: () => i18n.t("Roll"),
  tagline: () => i18n.t("Tip the tray and race to the flag"),
  loadCover: () => import("./cover/cover"),
  modes: [
    {
      id: "course",
      label: () => i18n.t("Courses"),
      about: () => i18n.t("A tour of five places, and thirty plain courses"),
      ...scoring,
    },
    {
      id: "board",
      label: () => i18n.t("Own courses"),
      about: () => i18n.t("Courses from files and from the editor"),
      ...scoring,
    },
  ],
  levelOfRecord: (key) => (isOwnRecordKey(key) ? { mode: "board" } : { mode: "course", name: spotOf(key) }),
  trophies,
  dailies: [
    {
      key: "roll",
      mode: "course",
      label: () => i18n.t("Roll"),
      stamp: ["M14 5a7 7 0 100 14 7 7 0 000-14M1 9h3M0 15h4M14 9a3 3 0 013 3", "#ffb060"],
      // Seven is prime to thirty, so every course comes round once in thirty days, and each day is from another set.
      seedFor(date) {
        const index = (Math.abs(dayOf(date)) * 7) % 30;
        return `${date < firstDayOnTour ? "" : "t"}${Math.floor(index / 6) + 1}-0${(index % 6) + 1}`;
      },
    },
  ],
  findSeed: (mode, text) =>
    mode === "board" ? findBoardSeed(text, tilesOf(courseFormat, /^roll2/i.test(text) ? 2 : 1)) : undefined,
  controls,
  isTimed: true,
  saved,
  ownFormats: [awards.format, options.format, tour.format],
  identify(setup) {
    const { mode, turn, hasRails } = setup;
    const name = courseName(setup);
    if (mode === "course")
      return {
        mode,
        name,
        id: { mode, seed: setup.courseId },
        record: setup.courseId,
        place: turn ? ["cup", turn.cup, turn.round, turn.seat].join("/") : setup.courseId,
        isHelped: hasRails,
      };
    const seed = courseSeed(setup);
    return {
      mode,
      name,
      id: { mode, seed },
      record: ownRecordKey(setup),
      place: [setup.origin, name, seed].join("/"),
    };
  },
  playerResultsOf,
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

export const roll = withLevels(game, () => import("./level-kind"));
