import { i18n } from "@lingui/core";
import type { Result } from "../../engine/results/result";
import type { Trophy } from "../../engine/results/trophies";
import { range } from "../../engine/rules/lists";
import type { RecordedTicks } from "../../engine/rules/tick-recorder";
import type { SaveReader } from "../../engine/saves/format";
import { isOnTour, numberOf, setOf } from "./course-times";
import type { RollSetup } from "./rules/game";
import { medalFor } from "./rules/medals";
import type { Run } from "./rules/run";
import { type Award, awards } from "./saves";

const awarded = (read: SaveReader, test: (award: Award) => boolean): string[] =>
  Object.entries(read(awards.format)).flatMap(([id, award]) => (test(award) ? id : []));
const golds = (read: SaveReader): string[] =>
  awarded(read, ({ medal, isHelped }) => medal === "gold" && !isHelped);

const beatsPilot = ({ setup, score = Infinity }: Result<RollSetup>): boolean =>
  setup.mode === "course" && score < (setup.pilotTime ?? 0);

/** The tour and the plain courses count apart. */
const inEither = (ids: string[], count: (ids: string[]) => number): number =>
  Math.max(count(ids.filter(isOnTour)), count(ids.filter((id) => !isOnTour(id))));
const mostInOneSet = (ids: string[]): number =>
  Math.max(...range(5).map((set) => ids.filter((id) => setOf(id) === set).length));

export const trophies: Trophy<RollSetup, Run, RecordedTicks>[] = [
  {
    id: "first-gold",
    title: () => i18n.t("On a roll"),
    about: () => i18n.t("Win a gold medal."),
    drawing: "M12 10a6 6 0 100 12 6 6 0 000-12M9 11L5 2h5l2 5 2-5h5l-4 9M11 14l1-1v6",
    standing: (read) => golds(read).length,
  },
  {
    id: "golden-set",
    title: () => i18n.t("Gold rush"),
    about: () => i18n.t("Win gold on all six courses of a place."),
    drawing: "M2 20l2-6h6l2 6zM12 20l2-6h6l2 6zM7 14l2-6h6l2 6M12 2v3M5 5l2 2M19 5l-2 2",
    goal: 6,
    standing: (read) => inEither(golds(read), mostInOneSet),
  },
  {
    id: "harvest",
    title: () => i18n.t("Harvest festival"),
    about: () => i18n.t("Gather every apple on ten courses."),
    drawing: "M12 8C4 3 1 14 8 21q2 1 4 0 2 1 4 0c7-7 4-18-4-13V5q1-3 5-3-1 4-5 3",
    goal: 10,
    standing: (read) => awarded(read, ({ hasRosette }) => hasRosette).length,
  },
  {
    id: "outpace",
    title: () => i18n.t("Better than the machine"),
    about: () => i18n.t("Finish a plain course faster than the autopilot."),
    drawing: "M5 8h14v11H5zM12 8V4M12 3v.1M8 11l2 2M10 11l-2 2M14 11l2 2M16 11l-2 2M9 16h6M2 12v3M22 12v3",
    reached: (result) => result.setup.rulesVersion === 1 && beatsPilot(result),
  },
  {
    id: "sure-footed",
    title: () => i18n.t("Sure-footed"),
    about: () => i18n.t("Finish a course on Snowy Peak without a fall."),
    drawing: "M1 20L9 5l5 9 3-4 6 10zM6.5 10l2 2 2-2 1.5 1",
    reached: ({ won, setup }, { falls }) =>
      won && setup.mode === "course" && setOf(setup.courseId) === 4 && falls === 0,
  },
  {
    id: "grand-tour",
    title: () => i18n.t("Grand tour"),
    about: () => i18n.t("Finish the whole tour, or all thirty plain courses."),
    drawing: "M4 21c14 0 18-5 8-6S2 9 14 9M17 9V2l5 2-5 2M3 21v.1",
    goal: 30,
    standing: (read) => inEither(Object.keys(read(awards.format)), (ids) => ids.length),
  },
  {
    id: "daredevil",
    title: () => i18n.t("Daredevil"),
    about: () => i18n.t("Take the daring way to gold in all five places of the tour."),
    drawing: "M1 21h6v-4M23 21h-6v-4M4 14Q6 6 10 5M14 3a3 3 0 100 6 3 3 0 000-6M19 9l1.5 4",
    goal: 5,
    standing: (read) => new Set(golds(read).filter(isOnTour).map(setOf)).size,
  },
  {
    id: "nerves-of-steel",
    title: () => i18n.t("Nerves of steel"),
    about: () => i18n.t("Win gold without a fall on the sixth course of a place on the tour."),
    drawing: "M2 22v-6q10 4 20 0v6M12 10a4 4 0 100 8 4 4 0 000-8M3 9q9-5 18 0",
    reached: ({ setup, score = Infinity }, { falls }) =>
      setup.mode === "course" &&
      isOnTour(setup.courseId) &&
      numberOf(setup.courseId) === 6 &&
      falls === 0 &&
      medalFor(score, setup) === "gold",
  },
  {
    id: "hare-and-hedgehog",
    title: () => i18n.t("Hare and hedgehog"),
    about: () => i18n.t("Finish a course of the tour faster than the Hare."),
    drawing: "M9 11C5 1 11-1 11 10h2c0-11 6-9 2 1a6 6 0 11-6 0M10 15v.1M14 15v.1M11 18h2",
    reached: (result) => result.setup.rulesVersion > 1 && beatsPilot(result),
  },
];
