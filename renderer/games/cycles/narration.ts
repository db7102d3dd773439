import { at } from "../../engine/lists";
import type { Match } from "./rules/match";

export const riderNames = ["Cyan", "Orange", "Pink", "Lime"];

export function describeRound(outcome: number | "draw", { scores, winner }: Match): string {
  const score = scores.join(" to ");
  if (winner !== undefined) return `${at(riderNames, winner)} wins the match, ${score}`;
  return `${outcome === "draw" ? "A draw" : `${at(riderNames, outcome)} wins the round`}. ${score}`;
}
