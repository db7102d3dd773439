import type { Game } from "../../engine/game";
import { sum } from "../../engine/lists";
import { counted } from "../../engine/words";
import { controls } from "./controls";
import { cyclesSaves, options } from "./saves";
import "./theme.css";

const describe = (lead: number): string => `won by ${lead}`;

export const cycles: Game = {
  id: "cycles",
  title: "Light Cycles",
  tagline: "A neon duel for one to four",
  modes: [
    { id: "arcade", label: "Arcade", about: "Open edges, fuel, boost and bullets", describe },
    { id: "classic", label: "Classic", about: "A walled arena, and steering alone", describe },
  ],
  controls,
  saves: cyclesSaves,
  ownFormats: [options.format],
  best() {
    const wins = sum(Object.values(cyclesSaves.records.value).map(({ won }) => won));
    return wins > 0 ? `${counted(wins, "match", "matches")} won` : undefined;
  },
  charts: () =>
    cycles.modes.map(({ id, label }) => {
      const { played, won } = cyclesSaves.recordOf(id);
      return {
        title: `${label} matches`,
        bars: [
          ["Won", won],
          ["Lost", played - won],
        ],
      };
    }),
  loadCover: () => import("./view/cover"),
  load: () => import("./screens/routes"),
};
