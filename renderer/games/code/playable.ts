import { i18n } from "@lingui/core";
import { MoveLog } from "../../engine/rules/move-log";
import type { Playable } from "../../ui/game/contract";
import { createReplay } from "./replay";
import {
  codeRules,
  type CodeSetup,
  type CodeState,
  isOpen,
  lootOf,
  setupFor,
  vaultsOpened,
} from "./rules/game";
import { codeModes, modeRules } from "./rules/modes";
import { MenuScreen } from "./screens/menu-screen";
import { PlayScreen } from "./screens/play-screen";
import { SetScreen } from "./screens/set-screen";
import { vaultPicture } from "./view/cover";
import { lastGuessesTune, vaultTune } from "./view/music";
import { strongroomPicture } from "./view/pictures";
import "./screens/screens.css";

export const playable: Playable<CodeSetup, CodeState, string> = {
  rules: codeRules,
  setUp({ mode, seed }) {
    const setup = setupFor({ mode: mode === "riddle" ? "riddle-medium" : mode, seed });
    if (!setup && codeModes.some((each) => each === mode && modeRules[each].hasChosenCode))
      throw new Error(i18n.t("This ID holds no code. A letter may be wrong or missing."));
    return setup;
  },
  StartScreen: MenuScreen,
  PlayScreen,
  screens: { set: SetScreen },
  createReplay,
  // The picture never shows the code, which may be today's daily.
  pictureOf({ setup, moves }) {
    const { state } = new MoveLog(codeRules, setup, moves);
    return isOpen(state) || state.vault > 0
      ? strongroomPicture(lootOf({ ...state, vault: vaultsOpened(state) - 1 }))
      : vaultPicture("****", false);
  },
  music: (playing) =>
    playing?.state.outcome === "playing" && playing.state.guessesLeft <= 2 ? lastGuessesTune : vaultTune,
};
