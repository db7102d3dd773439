import { i18n } from "@lingui/core";
import { sum } from "../../engine/rules/lists";
import { starsInWords } from "../../engine/text/words";
import { defineGame } from "../../ui/game/define-game";
import { controls } from "./controls";
import { challengeName } from "./names";
import { moveSchema, setupSchema, type SimonMove, type SimonSetup, type SimonState } from "./rules/game";
import { modeText } from "./rules/game-id";
import { keepProgress, longest, options, stars } from "./saves";
import { trophies } from "./trophies";
import "./theme.css";

const scoring = { describe: (level: number) => i18n.t("level {level}", { level }), hasSecret: true };

export const simon = defineGame<SimonSetup, SimonState, SimonMove>({
  id: "simon",
  title: () => i18n.t("Simon Says"),
  tagline: () => i18n.t("Watch, remember, repeat"),
  loadCover: () => import("./view/console"),
  modes: [
    {
      id: "classic",
      label: () => i18n.t("Classic"),
      about: () => i18n.t("Shows only the new colour, and never ends"),
      ...scoring,
    },
    {
      id: "starter",
      label: () => i18n.t("Starter"),
      about: () => i18n.t("Four animals sing, for the very young"),
      ...scoring,
    },
    {
      id: "challenge",
      label: () => i18n.t("Challenges"),
      about: () => i18n.t("24 tasks, each with a twist"),
      describe: (number) => i18n.t("task {number}", { number }),
      tally: {
        of: (read) => sum(Object.values(read(stars.format))),
        describe: starsInWords,
      },
      hasSecret: true,
    },
    {
      id: "board",
      label: () => i18n.t("Circuit board"),
      about: () => i18n.t("Three LEDs, an LCD and ten rounds"),
      ...scoring,
    },
    {
      id: "1978",
      label: () => i18n.t("1978"),
      about: () => i18n.t("The whole sequence, faster and faster"),
      ...scoring,
    },
    {
      id: "party",
      label: () => i18n.t("Party"),
      about: () => i18n.t("Pass it round, each adding a step"),
      ...scoring,
    },
  ],
  dailies: [
    {
      key: "simon",
      mode: "classic",
      label: () => i18n.t("Simon Says"),
      stamp: ["M12 2a10 10 0 100 20 10 10 0 000-20v20M2 12h20", "#7cc4f5"],
    },
  ],
  trophies,
  controls,
  saved: { setup: setupSchema, move: moveSchema },
  ownFormats: [options.format, longest.format, stars.format],
  identify(setup) {
    const { mode, seed, rung = 1 } = setup;
    const id = { mode: modeText(setup), seed };
    return mode === "challenge" ? { mode, id, place: id.mode, name: challengeName(rung) } : { mode, id };
  },
  onResult: keepProgress,
  charts: (game) =>
    game.modes
      .filter(({ id }) => id !== "challenge")
      .map(({ id, label }) => ({
        title: i18n.t("{mode}: latest levels", { mode: label() }),
        bars: game
          .recordOf(id)
          .recent.slice(-16)
          .map((level) => ["", level]),
      })),
  load: () => import("./playable"),
});
