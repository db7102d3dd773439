import { i18n } from "@lingui/core";
import { at } from "../../engine/lists";
import type { Match } from "./rules/match";
import type { Level } from "./rules/setup";

export function riderName(seat: number): string {
  return at([i18n.t("Cyan"), i18n.t("Orange"), i18n.t("Pink"), i18n.t("Lime")], seat);
}

export function levelName(level: Level): string {
  return { easy: i18n.t("Easy"), medium: i18n.t("Medium"), hard: i18n.t("Hard"), expert: i18n.t("Expert") }[
    level
  ];
}

function describeScores(scores: readonly number[]): string {
  const [a, b, c, d] = scores;
  return i18n.t("{riders, select, 2 {{a} to {b}} 3 {{a} to {b} to {c}} other {{a} to {b} to {c} to {d}}}", {
    riders: scores.length,
    a,
    b,
    c,
    d,
  });
}

export function describeRound(outcome: number | "draw", { scores, winner }: Match): string {
  const score = describeScores(scores);
  if (winner !== undefined)
    return i18n.t("{rider} wins the match, {score}", { rider: riderName(winner), score });
  return outcome === "draw"
    ? i18n.t("A draw. {score}", { score })
    : i18n.t("{rider} wins the round. {score}", { rider: riderName(outcome), score });
}
