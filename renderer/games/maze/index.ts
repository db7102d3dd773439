import { i18n } from "@lingui/core";
import type { Direction } from "../../engine/rules/direction";
import { at, sum } from "../../engine/rules/lists";
import { starsInWords } from "../../engine/text/words";
import { journey } from "../../levels/art/journey";
import { commonTiles } from "../../levels/board/board";
import { editorControls } from "../../levels/editor/controls";
import { findBoardSeed } from "../../levels/files/board-id";
import { withLevels } from "../../levels/level-kind";
import { drafts, myLevels } from "../../levels/library/saves";
import { recordShelfBest, shelf } from "../../levels/library/shelf";
import { defineGame } from "../../ui/game/define-game";
import { controls } from "./controls";
import { levelSeed } from "./level-format";
import { levelName } from "./names";
import type { MazeState } from "./rules/game";
import { difficultyIds, type MazeSetup } from "./rules/setup";
import { options, progress, recordStars, saved, starsIn } from "./saves";
import { trophies } from "./trophies";
import { levelCountOf, worldNames, worldOf, worldOrder } from "./worlds";
import "./theme.css";

const scoring = {
  // Levels differ in length, so the score is the moves over par.
  describe: (over: number) => i18n.t("{over, plural, =0 {par} other {par + #}}", { over }),
  lowerIsBetter: true,
};

const game = defineGame<MazeSetup, MazeState, Direction>({
  id: "maze",
  title: () => i18n.t("Hedgehog Maze"),
  tagline: () => i18n.t("Tilt, slide and find the flag"),
  loadCover: () => import("./view/cover"),
  modes: [
    {
      id: "campaign",
      label: () => i18n.t("Campaign"),
      about: () => i18n.t("Nine worlds on the way home"),
      tally: {
        of: (read) => sum(Object.values(read(progress.format)).map(({ stars }) => stars)),
        describe: starsInWords,
      },
      ...scoring,
    },
    ...difficultyIds.map((id) => ({
      id,
      label: () =>
        i18n.t(
          "{id, select, easy {Endless, easy} medium {Endless, medium} hard {Endless, hard} other {Endless, expert}}",
          { id },
        ),
      about: () => i18n.t("A new level every time"),
      ...scoring,
    })),
    {
      id: "apples",
      label: () => i18n.t("Endless, apples"),
      about: () => i18n.t("A new level every time"),
      ...scoring,
    },
    {
      id: "twins",
      label: () => i18n.t("Endless, twins"),
      about: () => i18n.t("A new level every time"),
      ...scoring,
    },
    {
      id: "board",
      label: () => i18n.t("Own levels"),
      about: () => i18n.t("Levels from files and from the editor"),
      ...scoring,
    },
  ],
  dailies: [
    {
      key: "maze",
      mode: "medium",
      label: () => i18n.t("Hedgehog Maze"),
      stamp: ["M7 22V3l13 5-13 5", "#8fdc7a"],
    },
  ],
  trophies,

  findSeed: (mode, text) => (mode === "board" ? findBoardSeed(text, commonTiles) : undefined),
  controls,
  moreControls: [[() => i18n.t("Level editor"), editorControls]],
  saved,
  ownFormats: [progress.format, myLevels.format, drafts.format, journey.format, options.format, shelf.format],
  identify(setup) {
    const { mode } = setup;
    const name = levelName(setup);
    if (mode === "campaign")
      return { mode, name, id: { mode, seed: setup.levelId }, place: `${mode}/${setup.levelId}` };
    if ("difficulty" in setup) {
      const place = `${mode}-${setup.difficulty}`;
      return { mode, name, id: { mode: place, seed: setup.seed }, place };
    }
    if (setup.mode !== "board") return { mode, name, id: { mode, seed: setup.seed } };
    const seed = levelSeed(setup);
    return { mode, name, id: { mode, seed }, place: [mode, setup.origin, name, seed].join("/") };
  },
  onResult(result, saves) {
    recordStars(result, saves);
    const { won, hinted, setup, moves } = result;
    if (won && !hinted && setup.mode === "board") recordShelfBest(setup.board, moves.length, saves);
  },
  best() {
    const levels = Object.keys(progress.value).length;
    if (levels === 0) return undefined;
    return i18n.t(
      "{stars, plural, one {# star} other {# stars}} in {levels, plural, one {# level} other {# levels}}",
      { stars: starsIn(), levels },
    );
  },
  charts: () => [
    {
      title: i18n.t("Stars in each world"),
      bars: worldOrder.map((world) => [
        at(worldNames(), world),
        starsIn(Object.keys(progress.value).filter((id) => worldOf(id) === world)),
        3 * levelCountOf(world),
      ]),
    },
  ],
  load: () => import("./playable"),
});

export const maze = withLevels(game, () => import("./level-kind"));
