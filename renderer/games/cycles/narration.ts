import { i18n } from "@lingui/core";
import { at } from "../../engine/rules/lists";
import { riderName } from "./controls";
import type { Tip } from "./first-tips";
import type { Match } from "./rules/match";
import { type CyclesSetup, type Level, type Rival, rivals, takenSeats } from "./rules/setup";

export function rivalName(rival: Rival): string {
  return at(
    [
      i18n.t("Pip"),
      i18n.t("Moth"),
      i18n.t("Dash"),
      i18n.t("Ivy"),
      i18n.t("Magpie"),
      i18n.t("Zig"),
      i18n.t("Wisp"),
      i18n.t("Fang"),
      i18n.t("Kestrel"),
      i18n.t("Mason"),
      i18n.t("Volt"),
      i18n.t("Oracle"),
    ],
    rivals.indexOf(rival),
  );
}

export function describeRival(rival: Rival): string {
  return {
    pip: i18n.t("Rides straight, and daydreams. Cut across in front."),
    moth: i18n.t("Flies at the pick-up. Lay a wall round it."),
    dash: i18n.t("Boosts until the tank is dry. Wait, then pounce."),
    ivy: i18n.t("Clings to walls. Take the open ground."),
    magpie: i18n.t("Hoards fuel and never fires. Shoot freely."),
    zig: i18n.t("Zigzags everywhere. A straight line gets there first."),
    wisp: i18n.t("Runs from you. Herd it into a corner."),
    fang: i18n.t("Hunts you down. Lead it into a trap."),
    kestrel: i18n.t("Snipes. Keep out of its row and its column."),
    mason: i18n.t("Builds long walls. Keep fuel to blast through."),
    volt: i18n.t("Fast and clever. Make it turn at full speed."),
    oracle: i18n.t("The Expert. It sees what you will do."),
  }[rival];
}

export function describeTip(tip: Tip): string {
  return {
    edges: i18n.t("The edges are open: ride out, and you come in opposite."),
    fuel: i18n.t("Boost and bullets use fuel. The yellow bolt gives more."),
    boost: i18n.t("Hold Boost to ride twice as fast."),
  }[tip];
}

/** Who rides in a seat: a player, a rival, or just the colour. */
export function nameAt({ players, seats }: Pick<CyclesSetup, "players" | "seats">, seat: number): string {
  const rival = rivals.find((each) => each === seats[seat]);
  return (
    players?.find((player) => player.seat === seat)?.name ?? (rival ? rivalName(rival) : riderName(seat))
  );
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

export function describeRound(outcome: number | "draw", { scores, winner, setup }: Match): string {
  const score = describeScores(takenSeats(setup.seats).map((seat) => at(scores, seat)));
  if (winner !== undefined)
    return i18n.t("{rider} wins the match, {score}", { rider: nameAt(setup, winner), score });
  return outcome === "draw"
    ? i18n.t("A draw. {score}", { score })
    : i18n.t("{rider} wins the round. {score}", { rider: nameAt(setup, outcome), score });
}

export function describeStabilisers(): string {
  return i18n.t("Stabilisers turn a cycle away from one crash in each round. Such a match sets no record.");
}
