import { i18n } from "@lingui/core";
import type { Words } from "../../engine/text/words";
import type { LevelFormat } from "../../levels/files/level-format";
import { type CourseFault, courseFaultOf } from "./rules/faults";

const causes: Record<CourseFault["kind"], Words> = {
  "second-hedgehog": () => i18n.t("a second hedgehog (P); a course has exactly one"),
  "second-flag": () => i18n.t("a second flag (G); a course has exactly one"),
};

export const courseFormat: LevelFormat = {
  id: "roll",
  hasMoveLimit: false,
  ownTiles: [""],
  ownFaultOf({ board }) {
    const fault = courseFaultOf(board);
    return fault && { cell: fault.cell, cause: causes[fault.kind]() };
  },
};
