import { i18n } from "@lingui/core";
import { defineGame } from "../../ui/game/define-game";
import { controls } from "./controls";
import { modeLooks } from "./modes";
import { challengeName } from "./names";
import type { SimonMove, SimonSetup, SimonState } from "./rules/game";
import { modeText } from "./rules/game-id";
import { modeRules, simonModes } from "./rules/modes";
import { helpedStars, keepProgress, longest, options, saved, stars } from "./saves";
import { trophies } from "./trophies";
import "./theme.css";

const listedModes = [...simonModes].sort((a, b) => modeLooks[a].placeInRecords - modeLooks[b].placeInRecords);

export const simon = defineGame<SimonSetup, SimonState, SimonMove>({
  id: "simon",
  title: () => i18n.t("Simon Says"),
  tagline: () => i18n.t("Watch, remember, repeat"),
  loadCover: () => import("./view/console"),
  modes: listedModes.map((id) => ({ id, ...modeLooks[id].listing })),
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
  isTimed: true,
  saved,
  ownFormats: [options.format, longest.format, stars.format, helpedStars.format],
  identify(setup) {
    const { mode, seed, rung = 1 } = setup;
    const id = { mode: modeText(setup), seed };
    return modeRules[mode].hasChallenges
      ? { mode, id, place: id.mode, name: challengeName(rung) }
      : { mode, id };
  },
  onResult: keepProgress,
  charts: (game) =>
    listedModes
      .filter((id) => !modeRules[id].hasChallenges)
      .map((id) => ({
        title: i18n.t("{mode}: latest levels", { mode: modeLooks[id].listing.label() }),
        bars: game
          .recordOf(id)
          .recent.slice(-16)
          .map((level) => ["", level]),
      })),
  load: () => import("./playable"),
});
