import { i18n } from "@lingui/core";
import { sum } from "../../engine/rules/lists";
import type { RecordedTicks } from "../../engine/rules/tick-recorder";
import { defineGame } from "../../ui/game/define-game";
import { controls } from "./controls";
import { modeLooks } from "./modes";
import { climbLadder, playerResultsOf } from "./results";
import type { Match } from "./rules/match";
import { cyclesModes } from "./rules/modes";
import { type CyclesSetup, modeText } from "./rules/setup";
import { career, options, saved } from "./saves";
import "./theme.css";

import { trophies } from "./trophies";

export const cycles = defineGame<CyclesSetup, Match, RecordedTicks>({
  id: "cycles",
  title: () => i18n.t("Light Cycles"),
  tagline: () => i18n.t("A neon duel for one to four"),
  loadCover: () => import("./view/cover"),
  modes: cyclesModes.map((id) => ({ id, ...modeLooks[id].listing })),
  controls,
  isTimed: true,
  saved,
  ownFormats: [options.format, career.format],
  trophies,
  playerResultsOf,
  onResult: climbLadder,
  identify: (setup) => ({
    // A match of computers alone is kept under a mode that no screen counts.
    mode: setup.seats.includes("person") ? setup.mode : "watched",
    id: { mode: modeText(setup), seed: setup.seed },
    isHelped: (setup.stabilised ?? []).length > 0,
    ...(setup.players && { place: "together", screen: "together", name: i18n.t("Together") }),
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
