import { i18n } from "@lingui/core";
import { range } from "../../engine/lists";
import { modeOf } from "../../ui/game/contract";
import { defineGame } from "../../ui/game/define-game";
import { controls } from "./controls";
import { codeModes, guessLimitOf, guessSchema, setupSchema } from "./rules/game";
import { options } from "./saves";
import "./theme.css";

const describe = (count: number): string =>
  i18n.t("{count, plural, one {# guess} other {# guesses}}", { count });
const scoring = { describe, lowerIsBetter: true, hasSecret: true };

export const code = defineGame({
  id: "code",
  title: () => i18n.t("Solve the Code"),
  tagline: () => i18n.t("Four digits open the vault"),
  loadCover: () => import("./view/door"),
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
      about: () => i18n.t("Digits 1 to 6. The clue says how many are right, but not which"),
      ...scoring,
    },
  ],
  dailyMode: "classic",
  controls,
  saved: { setup: setupSchema, move: guessSchema },
  ownFormats: [options.format],
  identify: ({ mode, seed }) => ({ mode, id: { mode, seed } }),
  charts: (game) =>
    codeModes.map((mode) => ({
      title: i18n.t("{mode}: wins by guesses", { mode: modeOf(game, mode)?.label() }),
      bars: range(guessLimitOf(mode)).map((index) => [
        String(index + 1),
        game.recordOf(mode).spread[index + 1] ?? 0,
      ]),
    })),
  load: () => import("./playable"),
});
