import { i18n } from "@lingui/core";
import type { Direction } from "../../engine/rules/direction";
import { at } from "../../engine/rules/lists";
import { vignette } from "../../levels/art/pictures";
import { rowsOf } from "../../levels/board/board";
import { explained } from "../../levels/files/level-problems";
import { levelScreens } from "../../levels/screens";
import type { Playable } from "../../ui/game/contract";
import { campaignSetup } from "./campaign";
import { levelFromSeed } from "./level-format";
import { endlessName } from "./names";
import { ownSetup } from "./open-level";
import { createReplay } from "./replay";
import { mazeRules, type MazeState } from "./rules/game";
import { challengeOf, isDifficulty, looseKinds, type MazeSetup } from "./rules/setup";
import { MapScreen } from "./screens/map-screen";
import { MenuScreen } from "./screens/menu-screen";
import { PlayScreen } from "./screens/play-screen";
import { solverWorker } from "./solver-worker";
import { walks } from "./view/music";
import { worldFor } from "./worlds";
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
      return ownSetup({ ...explained(() => levelFromSeed(seed)), name: i18n.t("Shared level") }, "outside");
    return endlessSetup(mode, seed);
  },
  StartScreen: MenuScreen,
  PlayScreen,
  pictureOf: ({ setup }) => vignette(rowsOf(setup.board), worldFor(setup)),
  music: (playing) => at(walks, playing ? worldFor(playing.setup) : 0),
  screens: { ...levelScreens, map: MapScreen },
  createReplay,
  leave: () => solverWorker.stop(),
};
