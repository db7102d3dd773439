import type { Stretch } from "../../engine/tick-recorder";
import type { Playable } from "../../ui/game/contract";
import { createReplay } from "./replay";
import { cyclesRules, type Match } from "./rules/match";
import { type CyclesSetup, readSetup } from "./rules/setup";
import { MenuScreen } from "./screens/menu-screen";
import { PlayScreen } from "./screens/play-screen";
import "./screens/screens.css";

export const playable: Playable<CyclesSetup, Match, Stretch> = {
  rules: cyclesRules,
  setUp: ({ mode, seed }) => readSetup(mode, seed),
  StartScreen: MenuScreen,
  PlayScreen,
  createReplay,
};
