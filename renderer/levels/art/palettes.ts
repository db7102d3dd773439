import { palette } from "../../engine/players/settings";
import { at } from "../../engine/rules/lists";
import type { Crayon } from "./crayon";
import { sceneries, type Scenery } from "./scenery";

export interface Palette {
  paper: string;
  squares: string;
  hedge: Crayon;
  rock: Crayon;
  berry: string;
  scenery: Scenery;
}

const colours: Omit<Palette, "scenery">[] = [
  {
    paper: "#fffcf0",
    squares: "#b9d3e6",
    hedge: ["#a9d873", "#569a3c"],
    rock: ["#d3cfc8", "#8d8880"],
    berry: "#e8503f",
  },
  {
    paper: "#f5faf0",
    squares: "#b3d2c6",
    hedge: ["#8cc7ab", "#3b8570"],
    rock: ["#8f9c96", "#46534e"],
    berry: "#f5e27a",
  },
  {
    paper: "#fff6e6",
    squares: "#e3c9a4",
    hedge: ["#f2b465", "#c4682b"],
    rock: ["#d4c8c0", "#8f7b70"],
    berry: "#9c3328",
  },
  {
    paper: "#f6fbff",
    squares: "#b5cdea",
    hedge: ["#c9e0c4", "#5f9484"],
    rock: ["#f5dc7e", "#c09a2a"],
    berry: "#ffffff",
  },
  {
    paper: "#fcf7ff",
    squares: "#d2c3e6",
    hedge: ["#b394a8", "#6b4c66"],
    rock: ["#b98ae8", "#7a44b8"],
    berry: "#ffd95e",
  },
  {
    paper: "#fff8f6",
    squares: "#ebc6c9",
    hedge: ["#ec9a86", "#b0503c"],
    rock: ["#8fcf7e", "#3f8a44"],
    berry: "#ffffff",
  },
  {
    paper: "#fff9e3",
    squares: "#ead9a0",
    hedge: ["#dcb06a", "#96662a"],
    rock: ["#c28a54", "#7a4a20"],
    berry: "#f0a83c",
  },
  {
    paper: "#f3faf5",
    squares: "#c0d9cc",
    hedge: ["#cfe08a", "#7f9e3c"],
    rock: ["#dfbc8a", "#8f6534"],
    berry: "#ffffff",
  },
  {
    paper: "#ffffff",
    squares: "#cddcf0",
    hedge: ["#5f9c8c", "#2c6258"],
    rock: ["#f4f8ff", "#b4c6e4"],
    berry: "#e8503f",
  },
];

const worlds = colours.map((own, world): Palette => ({ ...own, scenery: at(sceneries, world) }));

const highContrast: Palette = {
  paper: "#fff",
  squares: "#8a8a8a",
  hedge: ["#0b5a26", "#000000"],
  rock: ["#555555", "#000000"],
  berry: "#fff",
  scenery: { ...at(sceneries, 0), weather() {}, ground() {} },
};

export function paletteOf(world: number): Palette {
  return palette.peek() === "high-contrast" ? highContrast : at(worlds, world);
}
