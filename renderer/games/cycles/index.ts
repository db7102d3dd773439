import { i18n } from "@lingui/core";
import { sum } from "../../engine/rules/lists";
import { type RecordedTicks, recordedTicksSchema } from "../../engine/rules/tick-recorder";
import { defineGame } from "../../ui/game/define-game";
import { controls } from "./controls";
import { climbLadder, playerResultsOf } from "./results";
import type { Match } from "./rules/match";
import { type CyclesSetup, modeText, setupSchema } from "./rules/setup";
import { career, options, ticksFromVersion1 } from "./saves";
import "./theme.css";

import { trophies } from "./trophies";

const describe = (lead: number): string => i18n.t("won by {lead}", { lead });

export const cycles = defineGame<CyclesSetup, Match, RecordedTicks>({
  id: "cycles",
  title: () => i18n.t("Light Cycles"),
  tagline: () => i18n.t("A neon duel for one to four"),
  loadCover: () => import("./view/cover"),
  modes: [
    {
      id: "arcade",
      label: () => i18n.t("Arcade"),
      about: () => i18n.t("Open edges, fuel, boost and bullets"),
      describe,
    },
    {
      id: "classic",
      label: () => i18n.t("Classic"),
      about: () => i18n.t("A walled arena, and steering alone"),
      describe,
    },
    {
      id: "frenzy",
      label: () => i18n.t("Frenzy"),
      about: () => i18n.t("Pick-ups, and walls that close in"),
      describe,
    },
    {
      id: "career",
      label: () => i18n.t("Career"),
      about: () => i18n.t("Twelve rivals to beat"),
      describe,
      tally: {
        of: (read) => read(career.format).beaten,
        describe: (count) => i18n.t("{count, plural, one {# rival} other {# rivals}}", { count }),
      },
    },
  ],
  controls,
  saved: { setup: setupSchema, move: recordedTicksSchema, fromVersion1: { move: ticksFromVersion1 } },
  ownFormats: [options.format, career.format],
  trophies,
  playerResultsOf,
  onResult: climbLadder,
  identify: (setup) => ({
    // A match of computers alone is kept under a mode that no screen counts.
    mode: setup.seats.includes("person") ? setup.mode : "watched",
    id: { mode: modeText(setup), seed: setup.seed },
  }),
  best(game) {
    const count = sum(game.modes.map(({ id }) => game.recordOf(id).won));
    return count > 0 ? i18n.t("{count, plural, one {# match} other {# matches}} won", { count }) : undefined;
  },
  charts: (game) =>
    game.modes.map(({ id, label }) => {
      const { played, won } = game.recordOf(id);
      return {
        title: i18n.t("{mode} matches", { mode: label() }),
        bars: [
          [i18n.t("Won"), won],
          [i18n.t("Lost"), played - won],
        ],
      };
    }),
  load: () => import("./playable"),
});
