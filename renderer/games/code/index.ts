import { i18n } from "@lingui/core";
import { range } from "../../engine/rules/lists";
import { defineGame } from "../../ui/game/define-game";
import { controls } from "./controls";
import { modeLooks } from "./modes";
import type { CodeSetup, CodeState } from "./rules/game";
import { codeModes, modeRules } from "./rules/modes";
import { collection, keepLoot, options, saved } from "./saves";
import "./theme.css";

import { trophies } from "./trophies";

export const code = defineGame<CodeSetup, CodeState, string>({
  id: "code",
  title: () => i18n.t("Solve the Code"),
  tagline: () => i18n.t("Four digits open the vault"),
  loadCover: () => import("./view/cover"),
  modes: codeModes.map((id) => ({ id, ...modeLooks[id].listing })),
  dailies: [
    {
      key: "code",
      mode: "classic",
      label: () => i18n.t("Solve the Code"),
      stamp: ["M5 11h14v10H5zM8 11V7a4 4 0 018 0v4M12 15v2", "#5fdcc8"],
    },
    {
      key: "riddle",
      mode: "riddle-medium",
      label: () => i18n.t("Riddle"),
      cover: {
        loadCover: async () => ({ paintCover: (await import("./view/pictures")).cardPictures.riddle }),
      },
      stamp: ["M7 8a5 5 0 117.5 4.3C12.8 13.4 12 14 12 16M12 21v.1", "#ffa8d8"],
    },
  ],
  trophies,
  controls,
  saved,
  ownFormats: [options.format, collection.format],
  onResult: keepLoot,
  identify: ({ mode, seed }) => ({ mode, id: { mode, seed }, isHandmade: modeRules[mode].hasChosenCode }),
  charts: (game) =>
    codeModes
      .filter((mode) => modeLooks[mode].hasChart)
      .map((mode) => ({
        title: i18n.t("{mode}: wins by guesses", { mode: modeLooks[mode].listing.label() }),
        bars: range(modeRules[mode].guessLimit).map((index) => [
          String(index + 1),
          game.recordOf(mode).spread[index + 1] ?? 0,
        ]),
      })),
  load: () => import("./playable"),
});
