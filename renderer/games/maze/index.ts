import type { Game } from "../../engine/game";
import { counted } from "../../engine/words";
import { controls } from "./controls";
import { editorControls } from "./editor-controls";
import { mazeSaves, draft, myLevels, progress, starsIn } from "./saves";
import { worldNames, worldOf } from "./worlds";
import "./theme.css";

const overPar = (moves: number): string => (moves === 0 ? "par" : `par + ${moves}`);

export const maze: Game = {
  id: "maze",
  title: "Hedgehog Maze",
  tagline: "Tilt, slide and find the flag",
  modes: [
    {
      id: "campaign",
      label: "Campaign",
      about: "Six worlds, each with a new kind of tile",
      describe: overPar,
    },
    ...["easy", "medium", "hard", "expert"].map((id) => ({
      id,
      label: `Endless, ${id}`,
      about: "A new level every time",
      describe: overPar,
    })),
    { id: "board", label: "Own levels", about: "Levels from files and from the editor", describe: overPar },
  ],
  controls,
  moreControls: { "Level editor": editorControls },
  saves: mazeSaves,
  ownFormats: [progress.format, myLevels.format, draft.format],
  opensLevels: true,
  best() {
    const solved = Object.keys(progress.value).length;
    return solved > 0 ? `${counted(starsIn(), "star")} in ${counted(solved, "level")}` : undefined;
  },
  charts: () => [
    {
      title: "Stars in each world",
      bars: worldNames.map((name, world) => [
        name,
        starsIn(Object.keys(progress.value).filter((id) => worldOf(id) === world)),
      ]),
      most: 45,
    },
  ],
  dailyMode: "medium",
  loadCover: () => import("./view/cover"),
  load: () => import("./screens/routes"),
};
