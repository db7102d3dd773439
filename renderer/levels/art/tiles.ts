import { box, circle, fill, lettering, type Pen, placed, stroke } from "../../engine/drawing/paint";
import { at } from "../../engine/rules/lists";
import { arrowOf, isBurrow, tile } from "../board/board";
import { blob, colourIn, type Crayon, drawn, pencil, sketch } from "./crayon";
import { paintHedgehog } from "./hedgehog";
import type { Palette } from "./palettes";

const gold: Crayon = ["#ffdd55", "#e09a12"];
const wood: Crayon = ["#e0b073", "#9c642a"];
export const burrowColours = [
  "#ffd95e",
  "#8fd6ff",
  "#ffa8c0",
  "#b5e87e",
  "#d9b8ff",
  "#ffb870",
  "#8ce8d2",
  "#ffffff",
  "#d8d2c4",
];
const shadow = "#3a332e24";

type TilePainter = (pen: Pen, palette: Palette, seed: number) => void;

const painters: Record<string, TilePainter> = {
  [tile.start]: (pen) => paintHedgehog(pen, "standing"),
  [tile.rock](pen, palette, seed) {
    fill(pen, circle(3, 35, 44, 11), shadow);
    palette.scenery.rock(pen, palette, seed);
  },
  [tile.hedge]: (pen, palette, seed) => palette.scenery.hedge(pen, palette, seed),
  [tile.mud](pen, _palette, seed) {
    colourIn(pen, blob(6, 38, 30, 1.45, seed), ["#c59a68", "#8a5c30"], seed);
    sketch(pen, "M-24-4q8-8 16 0t16 0M-8 12q8-8 16 0t16 0", seed, "#5f3d1d", 2.4);
    for (const [x, y, radius] of [
      [-38, 33, 5],
      [38, -33, 4],
      [44, 30, 3],
    ] as const)
      fill(pen, circle(x, y, radius), "#a4764a");
  },
  [tile.pit](pen, _palette, seed) {
    colourIn(pen, blob(10, 45, 41, 0.8, seed), ["#9a8370", "#4a3a2e"], seed);
    fill(pen, circle(0, 3, 31, 27), "#1c1720");
    sketch(pen, "M-11-7L11 14M11-7L-11 14", seed, "#ff8a75", 4);
  },
  [tile.key](pen, _palette, seed) {
    fill(pen, circle(0, 36, 26, 6), shadow);
    placed(
      pen,
      0,
      -2,
      1.05,
      () => {
        colourIn(pen, "M-8-7H42V20H32V8H25V17H15V7H-8A19 19 0 1 1-8-7Z", gold, seed);
        fill(pen, circle(-26, 0, 7), "#fffcf0");
        stroke(pen, circle(-26, 0, 7), pencil, 2.4);
      },
      -0.6,
    );
  },
  [tile.apple](pen, _palette, seed) {
    fill(pen, circle(2, 35, 28, 7), shadow);
    colourIn(
      pen,
      "M0-20Q22-36 33-12Q40 14 20 32Q10 38 0 33Q-10 38-20 32Q-40 14-33-12Q-22-36 0-20Z",
      ["#ff6650", "#c92a1a"],
      seed,
    );
    stroke(pen, new Path2D("M0-19Q-1-32 5-40"), pencil, 4);
    colourIn(pen, "M5-31Q14-47 30-41Q22-26 5-31Z", ["#a9d873", "#569a3c"], seed);
    stroke(pen, new Path2D("M-23-2Q-23-14-13-16"), "#ffffffcc", 5);
  },
  [tile.gate](pen, _palette, seed) {
    colourIn(pen, "M-48-20H48V-7H-48ZM-48 17H48V30H-48Z", wood, seed);
    for (const x of [-31, 0, 31])
      colourIn(pen, `M${x - 11} 45V-32L${x}-47L${x + 11}-32V45Z`, wood, seed + x + 31);
    stroke(pen, new Path2D("M-10 0V-8A10 10 0 0 1 10-8V0"), pencil, 5);
    colourIn(pen, "M-17-1H17V26H-17Z", gold, seed);
    stroke(pen, new Path2D("M0 8V17"), pencil, 6);
  },
  [tile.flag](pen, _palette, seed) {
    fill(pen, circle(0, 0, 47), "#ffe27a77");
    colourIn(pen, "M-42 42Q-18 18 8 42Z", ["#a9d873", "#569a3c"], seed);
    colourIn(pen, "M-17-44Q4-50 18-38Q30-30 45-30Q28-10 12-8Q-2-8-17 0Z", ["#ff6650", "#c92a1a"], seed);
    stroke(pen, new Path2D("M-18 34L-17-46"), pencil, 5);
    fill(pen, circle(-17, -48, 5), gold[1]);
  },
};

/** Paints a tile 100 units wide around the origin. `quarters` turns an arrow with its board. */
export function paintTile(pen: Pen, symbol: string, palette: Palette, seed = 1, quarters = 0): void {
  const arrow = arrowOf(symbol);
  if (arrow !== undefined) paintArrow(pen, arrow + quarters, ["#7cc4f5", "#2a76c0"], seed);
  else if (isBurrow(symbol)) paintBurrow(pen, symbol, seed);
  else painters[symbol]?.(pen, palette, seed);
}

export function paintArrow(pen: Pen, quarters: number, crayon: Crayon, seed: number): void {
  placed(
    pen,
    0,
    0,
    1,
    () => colourIn(pen, "M0-42L36 0H15V38H-15V0H-36Z", crayon, seed),
    (quarters * Math.PI) / 2,
  );
}

function paintBurrow(pen: Pen, digit: string, seed: number): void {
  const colour = at(burrowColours, Number(digit) - 1);
  colourIn(pen, "M-47 36Q-46-38 0-40Q46-38 47 36Z", [colour, "#8a6a45"], seed);
  fill(pen, new Path2D("M-27 37Q-28-20 0-20Q28-20 27 37Z"), "#33261f");
  lettering(pen, digit, 0, 11, '52px "Patrick Hand"', colour);
}

export function paintWeed(pen: Pen, { scenery }: Palette, seed: number): void {
  pen.globalAlpha = 0.42;
  placed(pen, ((seed * 37) % 40) - 20, ((seed * 53) % 30) - 5, 1, () => scenery.ground(pen));
  pen.globalAlpha = 1;
}

/** It hides the pit, and reads as floor with a trace of the apple. */
export function paintFilledPit(pen: Pen, { paper }: Palette): void {
  fill(pen, box(-49, -48, 98, 97), paper);
  fill(pen, circle(0, 2, 32, 29), "#f0d9b8");
  fill(pen, circle(0, 2, 22, 19), "#ffb4a0");
  pen.setLineDash([6, 8]);
  stroke(pen, circle(0, 2, 33, 30), "#b08850", 2.4);
  pen.setLineDash([]);
  drawn(pen, "M0 3q0-7 5-10", "#b08850", 3);
}
