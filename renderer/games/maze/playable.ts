import { i18n } from "@lingui/core";
import type { Direction } from "../../engine/direction";
import type { Playable } from "../../ui/game/contract";
import { campaignSetup } from "./campaign";
import { EditorScreen } from "./editor/editor-screen";
import { MyLevelsScreen } from "./editor/my-levels-screen";
import { explained } from "./level-problems";
import { endlessName } from "./names";
import { openFile, ownSetup } from "./open-level";
import { createReplay } from "./replay";
import { levelFromBoardSeed } from "./rules/board-id";
import { mazeRules, type MazeState } from "./rules/game";
import { challengeOf, isDifficulty, type MazeSetup } from "./rules/setup";
import { MapScreen } from "./screens/map-screen";
import { MenuScreen } from "./screens/menu-screen";
import { PlayScreen } from "./screens/play-screen";
import { solverWorker } from "./solver-worker";
import "./screens/screens.css";
import "./screens/map.css";
import "./editor/editor.css";

export const playable: Playable<MazeSetup, MazeState, Direction> = {
  rules: mazeRules,
  async setUp({ mode, seed }) {
    if (mode === "campaign") return campaignSetup(seed);
    if (mode === "board")
      return ownSetup(
        { ...explained(() => levelFromBoardSeed(seed)), name: i18n.t("Shared level") },
        "outside",
      );
    if (!isDifficulty(mode)) return undefined;
    const level = await solverWorker.run((jobs) => jobs.generate(seed, mode));
    if (!level) throw new Error(i18n.t("The level could not be made."));
    return { ...challengeOf(level), name: endlessName(level.title), mode, seed };
  },
  StartScreen: MenuScreen,
  PlayScreen,
  screens: { editor: EditorScreen, mine: MyLevelsScreen, map: MapScreen },
  createReplay,
  openFile,
  leave: () => solverWorker.stop(),
};
