import { MoveLog } from "../../engine/rules/move-log";
import type { RecordedTicks } from "../../engine/rules/tick-recorder";
import type { Playable } from "../../ui/game/contract";
import { createReplay } from "./replay";
import { cyclesRules, isMatchPoint, type Match } from "./rules/match";
import { type CyclesSetup, readSetup } from "./rules/setup";
import { CareerScreen } from "./screens/career-screen";
import { MenuScreen } from "./screens/menu-screen";
import { PlayScreen } from "./screens/play-screen";
import { TogetherScreen } from "./screens/together-screen";
import { roundPicture } from "./view/cover";
import { matchPointTune, ridingTune } from "./view/music";
import "./screens/screens.css";

export const playable: Playable<CyclesSetup, Match, RecordedTicks> = {
  rules: cyclesRules,
  setUp: ({ mode, seed }) => readSetup(mode, seed),
  StartScreen: MenuScreen,
  PlayScreen,
  screens: { career: CareerScreen, together: TogetherScreen },
  createReplay,
  pictureOf: ({ setup, moves }) => roundPicture(new MoveLog(cyclesRules, setup, moves).state.round),
  music: (playing) => (playing && isMatchPoint(playing.state) ? matchPointTune : ridingTune),
};
