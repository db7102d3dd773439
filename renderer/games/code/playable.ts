import type { Playable } from "../../ui/game/contract";
import { createReplay } from "./replay";
import { codeRules, type CodeSetup, type CodeState, setupFor } from "./rules/game";
import { MenuScreen } from "./screens/menu-screen";
import { PlayScreen } from "./screens/play-screen";
import "./screens/screens.css";

export const playable: Playable<CodeSetup, CodeState, string> = {
  rules: codeRules,
  setUp: setupFor,
  StartScreen: MenuScreen,
  PlayScreen,
  createReplay,
};
