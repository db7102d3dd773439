import { i18n } from "@lingui/core";
import type { Trophy } from "../../engine/results/trophies";
import { range } from "../../engine/rules/lists";
import type { RecordedTicks } from "../../engine/rules/tick-recorder";
import type { SaveReader } from "../../engine/saves/format";
import type { RollSetup } from "./rules/game";
import type { Run } from "./rules/run";
import { type Award, awards } from "./saves";

const awarded = (read: SaveReader, test: (award: Award) => boolean): string[] =>
  Object.entries(read(awards.format)).flatMap(([id, award]) => (test(award) ? id : []));
const golds = (read: SaveReader): string[] =>
  awarded(read, ({ medal, isHelped }) => medal === "gold" && !isHelped);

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
    about: () => i18n.t("Win gold on all six courses of a set."),
    drawing: "M2 20l2-6h6l2 6zM12 20l2-6h6l2 6zM7 14l2-6h6l2 6M12 2v3M5 5l2 2M19 5l-2 2",
    goal: 6,
    standing: (read) =>
      Math.max(...range(5).map((set) => golds(read).filter((id) => Number.parseInt(id) === set + 1).length)),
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
    about: () => i18n.t("Finish a course faster than the autopilot."),
    drawing: "M5 8h14v11H5zM12 8V4M12 3v.1M8 11l2 2M10 11l-2 2M14 11l2 2M16 11l-2 2M9 16h6M2 12v3M22 12v3",
    reached: ({ won, setup, score = Infinity }) =>
      won && setup.mode === "course" && score < (setup.pilotTime ?? 0),
  },
  {
    id: "sure-footed",
    title: () => i18n.t("Sure-footed"),
    about: () => i18n.t("Finish a course of the last set without a fall."),
    drawing: "M1 20L9 5l5 9 3-4 6 10zM6.5 10l2 2 2-2 1.5 1",
    reached: ({ won, setup }, { falls }) =>
      won && setup.mode === "course" && setup.courseId.startsWith("5") && falls === 0,
  },
  {
    id: "grand-tour",
    title: () => i18n.t("Grand tour"),
    about: () => i18n.t("Finish all thirty courses."),
    drawing: "M4 21c14 0 18-5 8-6S2 9 14 9M17 9V2l5 2-5 2M3 21v.1",
    goal: 30,
    standing: (read) => Object.keys(read(awards.format)).length,
  },
];
