import { at } from "../../../engine/lists";
import { palette } from "../../../engine/settings";

export const pencil = "#3a332e";

/** A light wash and the darker crayon that is scribbled over it. */
export type Crayon = readonly [wash: string, scribble: string];

export interface Palette {
  paper: string;
  squares: string;
  hedge: Crayon;
  rock: Crayon;
  berry: string;
}

const worlds: Palette[] = [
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
    rock: ["#c4ccc9", "#778683"],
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
    hedge: ["#a9d5ee", "#4f8fbf"],
    rock: ["#d2d3df", "#85879f"],
    berry: "#ffffff",
  },
  {
    paper: "#fcf7ff",
    squares: "#d2c3e6",
    hedge: ["#c8ade8", "#8660b8"],
    rock: ["#d6cfcb", "#8e837d"],
    berry: "#ffd95e",
  },
  {
    paper: "#fff8f6",
    squares: "#ebc6c9",
    hedge: ["#f5b0c0", "#cc5c7d"],
    rock: ["#d5d2cb", "#8b877d"],
    berry: "#ffffff",
  },
];

const highContrast: Palette = {
  paper: "#fff",
  squares: "#8a8a8a",
  hedge: ["#0b5a26", "#000000"],
  rock: ["#555555", "#000000"],
  berry: "#fff",
};

export function paletteOf(world: number): Palette {
  return palette.peek() === "high-contrast" ? highContrast : at(worlds, world % worlds.length);
}
