import { circle, fill, type Painter, placed } from "../../engine/drawing/paint";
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

/** For a page that has no levels to show. */
export const paintEmptyPage = vignette(["BBBBBBB", "BP**..B", "B.W.*GB", "BBBBBBB"]);
