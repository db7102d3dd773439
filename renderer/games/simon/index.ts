import { bestScoreOf, type Game } from "../../engine/game";
import { controls } from "./controls";
import { options, simonSaves } from "./saves";
import "./theme.css";

const describe = (level: number): string => `level ${level}`;

export const simon: Game = {
  id: "simon",
  title: "Simon Says",
  tagline: "Watch, remember, repeat",
  modes: [
    { id: "classic", label: "Classic", about: "Shows only the new colour, and never ends", describe },
    { id: "board", label: "Circuit board", about: "Three LEDs, an LCD and ten rounds", describe },
    { id: "1978", label: "1978", about: "The whole sequence, faster and faster", describe },
    { id: "party", label: "Party", about: "Pass it round, each adding a step", describe },
  ],
  controls,
  saves: simonSaves,
  ownFormats: [options.format],
  best: () => bestScoreOf(simon),
  charts: () =>
    simon.modes.map(({ id, label }) => ({
      title: `${label}: latest levels`,
      bars: simonSaves
        .recordOf(id)
        .recent.slice(-16)
        .map((level) => ["", level]),
    })),
  dailyMode: "classic",
  loadCover: () => import("./view/console"),
  load: () => import("./screens/routes"),
};
