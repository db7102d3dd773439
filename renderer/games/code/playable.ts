import "./screens/screens.css";
import { i18n } from "@lingui/core";
import type { Playable } from "../../ui/game/contract";
import { createReplay } from "./replay";
import { codeRules, type CodeSetup, type CodeState, setupFor } from "./rules/game";
import { MenuScreen } from "./screens/menu-screen";
import { PlayScreen } from "./screens/play-screen";
import { SetScreen } from "./screens/set-screen";

export const playable: Playable<CodeSetup, CodeState, string> = {
  rules: codeRules,
  setUp({ mode, seed }) {
    const setup = setupFor({ mode: mode === "riddle" ? "riddle-medium" : mode, seed });
    if (!setup && /^set-(?:classic|pegs)$/.test(mode))
      throw new Error(i18n.t("This ID holds no code. A letter may be wrong or missing."));
    return setup;
  },
  StartScreen: MenuScreen,
  PlayScreen,
  screens: { set: SetScreen },
  createReplay,
};
