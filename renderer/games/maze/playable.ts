import { i18n } from "@lingui/core";
import type { Direction } from "../../engine/direction";
import { at } from "../../engine/lists";
import type { Playable } from "../../ui/game/contract";
import { campaignSetup } from "./campaign";
import { EditorScreen } from "./editor/editor-screen";
import { MyLevelsScreen } from "./editor/my-levels-screen";
import { ShelfScreen } from "./editor/shelf-screen";
import { explained } from "./level-problems";
import { endlessName } from "./names";
import { openFile, ownSetup } from "./open-level";
import { createReplay } from "./replay";
import { rowsOf } from "./rules/board";
import { levelFromBoardSeed } from "./rules/board-id";
import { mazeRules, type MazeState } from "./rules/game";
import { challengeOf, isDifficulty, looseKinds, type MazeSetup } from "./rules/setup";
import { MapScreen } from "./screens/map-screen";
import { MenuScreen } from "./screens/menu-screen";
import { PlayScreen } from "./screens/play-screen";
import { releaseSolver, solverWorker } from "./solver-worker";
import { vignette } from "./view/cover";
import { walks } from "./view/music";
import { worldFor } from "./worlds";
import "./editor/editor.css";
import "./editor/my-levels.css";
import "./screens/map.css";
import "./screens/screens.css";

/** The mode is a difficulty, or a kind and a difficulty: "hard", "twins-hard". */
async function endlessSetup(mode: string, seed: string): Promise<MazeSetup | undefined> {
  const kind = looseKinds.find((each) => mode.startsWith(`${each}-`));
  const difficulty = kind ? mode.slice(kind.length + 1) : mode;
  if (!isDifficulty(difficulty)) return undefined;
  const level = await solverWorker.run((jobs) =>
    kind ? jobs.generateLoose(seed, kind, difficulty) : jobs.generate(seed, difficulty),
  );
  if (!level) throw new Error(i18n.t("The level could not be made."));
  const made = { ...challengeOf(level), name: endlessName(level.title), seed };
  return kind ? { ...made, mode: kind, difficulty } : { ...made, mode: difficulty };
}

export const playable: Playable<MazeSetup, MazeState, Direction> = {
  rules: mazeRules,
  async setUp({ mode, seed }) {
    if (mode === "campaign") return campaignSetup(seed);
    if (mode === "board")
      return ownSetup(
        { ...explained(() => levelFromBoardSeed(seed)), name: i18n.t("Shared level") },
        "outside",
      );
    return endlessSetup(mode, seed);
  },
  StartScreen: MenuScreen,
  PlayScreen,
  pictureOf: ({ setup }) => vignette(rowsOf(setup.board), worldFor(setup)),
  music: (playing) => at(walks, playing ? worldFor(playing.setup) : 0),
  screens: { editor: EditorScreen, shelf: ShelfScreen, mine: MyLevelsScreen, map: MapScreen },
  createReplay,
  openFile,
  leave: releaseSolver,
};
