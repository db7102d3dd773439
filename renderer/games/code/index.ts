import { i18n } from "@lingui/core";
import { range } from "../../engine/rules/lists";
import { modeOf } from "../../ui/game/contract";
import { defineGame } from "../../ui/game/define-game";
import { controls } from "./controls";
import {
  type CodeSetup,
  type CodeState,
  guessLimitOf,
  moveSchema,
  plainModes,
  setupSchema,
} from "./rules/game";
import { riddleLevels } from "./rules/riddle";
import { collection, keepLoot, options } from "./saves";
import "./theme.css";

import { trophies } from "./trophies";

const describe = (count: number): string =>
  i18n.t("{count, plural, one {# guess} other {# guesses}}", { count });
const scoring = { describe, lowerIsBetter: true, hasSecret: true };

export const code = defineGame<CodeSetup, CodeState, string>({
  id: "code",
  title: () => i18n.t("Solve the Code"),
  tagline: () => i18n.t("Four digits open the vault"),
  loadCover: () => import("./view/cover"),
  modes: [
    {
      id: "classic",
      label: () => i18n.t("Classic"),
      about: () => i18n.t("Ten guesses, with a clue for every digit"),
      ...scoring,
    },
    {
      id: "expert",
      label: () => i18n.t("Expert"),
      about: () => i18n.t("Four guesses, always enough if you are perfect"),
      ...scoring,
    },
    {
      id: "pegs",
      label: () => i18n.t("Pegs"),
      about: () => i18n.t("Six gems. The clue says how many are right, but not which"),
      ...scoring,
    },
    {
      id: "heist",
      label: () => i18n.t("Heist"),
      about: () => i18n.t("Vault after vault, on one purse of guesses"),
      describe: (count) => i18n.t("{count, plural, one {# vault} other {# vaults}}", { count }),
      hasSecret: true,
    },
    ...riddleLevels.map((level) => ({
      id: `riddle-${level}`,
      label: () =>
        i18n.t("{level, select, easy {Riddle, easy} medium {Riddle, medium} other {Riddle, hard}}", {
          level,
        }),
      about: () => i18n.t("The guesses are made. Which code fits them all?"),
      ...scoring,
      describe: (count: number) => i18n.t("{count, plural, one {# try} other {# tries}}", { count }),
    })),
    ...["classic", "pegs"].map((lock) => ({
      id: `set-${lock}`,
      label: () => i18n.t("{lock, select, classic {Set code, Classic} other {Set code, Pegs}}", { lock }),
      about: () => i18n.t("Choose a code for someone else to crack"),
      ...scoring,
    })),
  ],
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
        loadCover: async () => ({ paintCover: (await import("./view/pictures")).modePictures.riddle }),
      },
      stamp: ["M7 8a5 5 0 117.5 4.3C12.8 13.4 12 14 12 16M12 21v.1", "#ffa8d8"],
    },
  ],
  trophies,
  controls,
  saved: { setup: setupSchema, move: moveSchema },
  ownFormats: [options.format, collection.format],
  onResult: keepLoot,
  identify: ({ mode, seed }) => ({ mode, id: { mode, seed } }),
  charts: (game) =>
    plainModes.map((mode) => ({
      title: i18n.t("{mode}: wins by guesses", { mode: modeOf(game, mode)?.label() }),
      bars: range(guessLimitOf(mode)).map((index) => [
        String(index + 1),
        game.recordOf(mode).spread[index + 1] ?? 0,
      ]),
    })),
  load: () => import("./playable"),
});
