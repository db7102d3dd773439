import { i18n } from "@lingui/core";
import type { Words } from "../../engine/text/words";
import type { LevelFormat } from "../../levels/files/level-format";
import { courseFaultOf, courseTiles, rulesVersionOf } from "./rules/faults";

const causes: Record<string, Words | undefined> = {
  "second-hedgehog": () => i18n.t("a second hedgehog (P); a course has exactly one"),
  "second-flag": () => i18n.t("a second flag (G); a course has exactly one"),
  "many-hoglets": () => i18n.t("a fourth hedgehog (P); a course has at most three"),
  "many-conkers": () => i18n.t("a fifth conker (L); a course has at most four"),
  "cramped-windmill": () => i18n.t("a windmill (T) with no room to turn; keep two cells clear all round it"),
  "gate-without-switch": () => i18n.t("a timed gate (Z) with no switch (S)"),
  "switch-without-gate": () => i18n.t("a switch (S) with no timed gate (Z)"),
  "stranded-raft": () => i18n.t("a raft (R) with no water of its own; put it in a straight run of pits (X)"),
};

export const courseFormat: LevelFormat = {
  id: "roll",
  hasMoveLimit: false,
  ownTiles: courseTiles,
  ownFaultOf(level) {
    const fault = courseFaultOf(level.board, rulesVersionOf(level));
    return fault && { cell: fault.cell, cause: causes[fault.kind]?.() ?? fault.kind };
  },
};
