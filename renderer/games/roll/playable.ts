import { i18n } from "@lingui/core";
import { at } from "../../engine/rules/lists";
import type { RecordedTicks } from "../../engine/rules/tick-recorder";
import { explained } from "../../levels/files/level-problems";
import type { Playable } from "../../ui/game/contract";
import { courseFromSeed } from "./course-id";
import { courseSetup, lookFor } from "./courses";
import { CupScreen } from "./cup/cup-screen";
import { ownCourse } from "./own-course";
import { pilotWorker } from "./pilot-worker";
import { createReplay } from "./replay";
import { rollRules, type RollSetup } from "./rules/game";
import type { Run } from "./rules/run";
import { CourseMap } from "./screens/course-map";
import { PlainCourses } from "./screens/plain-courses";
import { PlayScreen } from "./screens/play-screen";
import { sceneScreens } from "./screens/scene-screen";
import { StartScreen } from "./screens/start-screen";
import { rollTunes } from "./view/music";
import { coursePicture } from "./view/pictures";
import { forgetLastCourse } from "./view/still/last-course";
import "./screens/screens.css";

export const playable: Playable<RollSetup, Run, RecordedTicks> = {
  rules: rollRules,
  setUp({ mode, seed }) {
    if (mode === "course") return courseSetup(seed);
    if (mode !== "board") return undefined;
    return ownCourse({ ...explained(() => courseFromSeed(seed)), name: i18n.t("Shared course") }, "outside");
  },
  StartScreen,
  screens: { map: CourseMap, plain: PlainCourses, cup: CupScreen, ...sceneScreens },
  PlayScreen,
  createReplay,
  pictureOf: ({ setup }) => coursePicture(setup, lookFor(setup)),
  music: (playing) => at(rollTunes, playing ? lookFor(playing.setup) : 0),
  leave() {
    pilotWorker.stop();
    forgetLastCourse();
  },
};
