import { clamp } from "../../engine/drawing/motion";
import { circle, fill, type Painter, type Pen, placed, type Reel } from "../../engine/drawing/paint";
import { boardOf, tile } from "../board/board";
import { paintHedgehog } from "./hedgehog";
import { paletteOf } from "./palettes";
import { paintSquares, tileStamper } from "./sheet";

/** A few rows of tiles as a picture. "*" is a dot of the hedgehog's trail, and "o" the hedgehog rolling. */
export function vignette(
  rows: string[],
  world = 0,
  cellSizeFor?: (width: number, height: number) => number,
): Painter {
  const { width: columns, height: rowCount, tiles } = boardOf(rows);
  return (pen, width, height) => {
    const cellSize = cellSizeFor?.(width, height) ?? Math.min(width / columns, height / rowCount);
    const [left, top] = [(width - columns * cellSize) / 2, (height - rowCount * cellSize) / 2];
    const palette = paletteOf(world);
    paintSquares(pen, palette, [0, 0, width, height], left, top, cellSize);
    const stamp = tileStamper("picture", pen, palette, cellSize);
    Array.from(tiles).forEach((symbol, cell) => {
      const [x, y] = [
        left + ((cell % columns) + 0.5) * cellSize,
        top + (Math.floor(cell / columns) + 0.5) * cellSize,
      ];
      if (symbol === "*")
        for (const side of [-1, 1]) fill(pen, circle(x + (side * cellSize) / 4, y, cellSize / 18), "#b08850");
      else if (symbol === "o") placed(pen, x, y, cellSize / 100, () => paintHedgehog(pen, "curled"));
      else stamp(symbol, x, y, cell);
    });
  };
}

/** One tile with no paper under it, for a button or a tip. */
export function tilePicture(symbol: string): Painter {
  return (pen, width, height) => {
    const [side, palette] = [Math.min(width, height), paletteOf(0)];
    // Bare floor would be an empty picture, so it shows the squared paper.
    if (symbol === tile.floor)
      paintSquares(pen, palette, [0, 0, width, height], side / 5, side / 5, side * 0.6);
    else tileStamper("picture", pen, palette, side * 0.92)(symbol, width / 2, height / 2, 0);
  };
}

/** The meadow is cropped to the card, but never so far that the hedgehog is cut. */
const coverCell = (width: number, height: number): number =>
  Math.min(width / 6, Math.max(width / 11, height / 5));
const meadow = vignette(
  ["BBBBBBBBBBB", "BBBBB.BBBBB", "B.....WK..B", "BW...**G..B", "B.....M.W.B", "BBBB.BBBBBB", "BBBBBBBBBBB"],
  0,
  coverCell,
);

/** `share` takes the hedgehog to the flag and back. */
function paintHero(pen: Pen, width: number, height: number, share: number): void {
  const cellSize = coverCell(width, height);
  const way = clamp(Math.min(share, 1 - share) * 3.2);
  const pose = way === 0 ? "standing" : way === 1 ? "cheering" : "curled";
  const hop = way === 1 ? Math.abs(Math.sin((share - 0.5) * 16.8)) * 0.4 : 0;
  placed(
    pen,
    width / 2 + cellSize * (way * 2.7 - 1.65),
    height / 2 + cellSize * (0.1 - hop),
    cellSize / 48,
    () => paintHedgehog(pen, pose),
    pose === "curled" ? way * 12 : 0.06,
  );
}

export const paintCover: Painter = (pen, width, height) => {
  meadow(pen, width, height);
  paintHero(pen, width, height, 0);
};

export const coverReel: Reel = {
  durationMs: 2000,
  prepare(backdrop, width, height) {
    meadow(backdrop, width, height);
    return (pen, timeMs) => paintHero(pen, width, height, timeMs / 2000);
  },
};
