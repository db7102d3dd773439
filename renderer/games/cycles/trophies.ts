import { i18n } from "@lingui/core";
import type { Result } from "../../engine/results/result";
import type { Trophy } from "../../engine/results/trophies";
import type { RecordedTicks } from "../../engine/rules/tick-recorder";
import { ringsClosed } from "./rules/frenzy";
import type { Match } from "./rules/match";
import { openModes } from "./rules/modes";
import { type CyclesSetup, rivals, seatsOfPeople } from "./rules/setup";
import { rivalsBeatenUnhelped } from "./saves";

/** What the winner did, for the winner alone. */
const inAWin =
  (measure: (match: Match, seat: number) => number | boolean | undefined) =>
  ({ won }: Result<CyclesSetup>, match: Match): number | boolean | undefined =>
    won && match.winner !== undefined && measure(match, match.winner);

export const trophies: Trophy<CyclesSetup, Match, RecordedTicks>[] = [
  {
    id: "halfway",
    title: () => i18n.t("Contender"),
    about: () => i18n.t("Beat six rivals in the Career, without help."),
    drawing: "M2 21v-5h5v-5h5V6h5M2 21h20V6M9 7l4-4M10 3h3v3",
    goal: 6,
    standing: rivalsBeatenUnhelped,
  },
  {
    id: "champion",
    title: () => i18n.t("Champion of the grid"),
    about: () => i18n.t("Beat all twelve rivals, without help."),
    drawing: "M3 18V13a9 9 0 0118 0v7H9zM21 10h-9v3l9 3M7 13v.1",
    goal: rivals.length,
    standing: rivalsBeatenUnhelped,
  },
  {
    id: "on-fumes",
    title: () => i18n.t("Running on fumes"),
    about: () => i18n.t("Win a match with no fuel left."),
    drawing: "M3 18a10 10 0 1118 0M12 14l-7 1M12 4v2M5 7l2 2M19 7l-2 2M8 21h8",
    reached: inAWin(({ round }, seat) => round.isArmed && round.riders[seat]?.fuel === 0),
  },
  {
    id: "clean-sweep",
    title: () => i18n.t("Clean sweep"),
    about: () => i18n.t("Win a match by five rounds to none."),
    drawing: "M21 2l-8 9M10 9l5 5c-1 4-3 7-5 8l-8-8c3-1 6-2 8-5M5 17l4-3M8 20l3-4",
    goal: 5,
    reached: inAWin(
      ({ scores }, seat) => scores.every((score, other) => other === seat || score === 0) && scores[seat],
    ),
    // Records keep only the lead, and a lead of five may have been ten rounds to five.
    standing: (_read, recordOf) => (openModes.some((mode) => recordOf(mode).best?.score === 10) ? 5 : 0),
  },
  {
    id: "long-shot",
    title: () => i18n.t("Long shot"),
    about: () => i18n.t("In a match that you win, hit a rival from fifteen cells."),
    drawing: "M10 5a8 8 0 108 8M10 9a4 4 0 104 4M10 13L21 2M17 3v3h3",
    goal: 15,
    reached: inAWin(({ feats }, seat) => feats[seat]?.longestHit),
  },
  {
    id: "close-shave",
    title: () => i18n.t("Close shave"),
    about: () => i18n.t("In a match that you win, turn from a wall at the last instant."),
    drawing: "M21 2v20M2 19h14V5M12 9l4-5 2 3M18 19l1 2M18 16l1-1",
    reached: inAWin(({ feats }, seat) => feats[seat]?.closestShave === 1),
  },
  {
    id: "great-wall",
    title: () => i18n.t("Great wall"),
    about: () => i18n.t("In a match that you win, lay a wall of 300 cells."),
    drawing: "M2 21V4h4v3h4V4h4v3h4V4h4v17zM2 12h20M2 16.5h20M8 12v4M16 12v4M12 17v4",
    goal: 300,
    reached: inAWin(({ feats }, seat) => feats[seat]?.longestWall),
  },
  {
    id: "squeeze",
    title: () => i18n.t("Tight squeeze"),
    about: () => i18n.t("Win a Frenzy after the walls have begun to close."),
    drawing: "M10 10h4v4h-4zM2 2l5 5M7 3v4H3M22 2l-5 5M17 3v4h4M2 22l5-5M3 17h4v4M22 22l-5-5M21 17h-4v4",
    reached: inAWin(({ round }) => ringsClosed(round) > 0),
  },
  {
    id: "crowd",
    title: () => i18n.t("Four's a party"),
    about: () => i18n.t("Finish a match among four people."),
    drawing:
      "M7 7h10v10H7zM12 1a2 2 0 100 4 2 2 0 000-4M12 19a2 2 0 100 4 2 2 0 000-4M3 10a2 2 0 100 4 2 2 0 000-4M21 10a2 2 0 100 4 2 2 0 000-4",
    goal: 4,
    isForTakingPart: true,
    reached: ({ setup }, { winner }) => (winner === undefined ? 0 : seatsOfPeople(setup.seats).length),
  },
];
