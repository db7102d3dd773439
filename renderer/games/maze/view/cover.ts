import { circle, fill, type Painter, placed } from "../../../engine/drawing/paint";
import { boardOf } from "../rules/board";
import { paintHedgehog } from "./hedgehog";
import { paletteOf } from "./palettes";
import { paintSquares, tileStamper } from "./sheet";

/** A few rows of tiles as a picture. "*" is a dot of the hedgehog's trail, and "o" the hedgehog rolling. */
export function vignette(rows: string[], world = 0, fitInside = true): Painter {
  const { width: columns, height: rowCount, tiles } = boardOf(rows);
  return (pen, width, height) => {
    const cellSize = (fitInside ? Math.min : Math.max)(width / columns, height / rowCount);
    const [left, top] = [(width - columns * cellSize) / 2, (height - rowCount * cellSize) / 2];
    const palette = paletteOf(world);
    paintSquares(pen, palette, [0, 0, width, height], left, top, cellSize);
    const stamp = tileStamper(pen, palette, cellSize);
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

const meadow = vignette(["BBBB.BBBB", "B....WK.B", "B...**G.B", "B....M.WB", "BBB.BBBBB"], 0, false);

export const paintCover: Painter = (pen, width, height) => {
  meadow(pen, width, height);
  const cellSize = Math.max(width / 9, height / 5);
  placed(
    pen,
    width / 2 - cellSize * 1.65,
    height / 2 + cellSize * 0.1,
    cellSize / 48,
    () => paintHedgehog(pen, "standing"),
    0.06,
  );
};
