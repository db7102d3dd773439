import type { Playable } from "../../ui/game/contract";
import { modeLooks } from "./modes";
import { createReplay } from "./replay";
import { type SimonMove, simonRules, type SimonSetup, type SimonState } from "./rules/game";
import { readSetup } from "./rules/game-id";
import { options } from "./saves";
import { LadderScreen } from "./screens/ladder-screen";
import { MenuScreen } from "./screens/menu-screen";
import { PlayScreen } from "./screens/play-screen";
import { cardPictures } from "./view/pictures";
import "./screens/screens.css";

export const playable: Playable<SimonSetup, SimonState, SimonMove> = {
  rules: simonRules,
  setUp: ({ mode, seed }) => readSetup(mode, seed, options.value),
  StartScreen: MenuScreen,
  PlayScreen,
  screens: { challenges: LadderScreen },
  createReplay,
  pictureOf: ({ setup }) => cardPictures[modeLooks[setup.mode].card],
};
