import type { BoardFit } from "../../engine/drawing/board-fit";
import { box, fill, painted, type Pen, placed, type Size, stroke } from "../../engine/drawing/paint";
import { type Direction, directions, neighbour, stepX, stepY } from "../../engine/rules/direction";
import { at, range } from "../../engine/rules/lists";
import { hash, Random } from "../../engine/rules/random";
import { type Board, cellsOf, tile } from "../board/board";
import type { Palette } from "./palettes";
import { paintTile, paintWeed } from "./tiles";

/** The paper around the board, in cells. */
export const paperMargin = 0.42;
/** A doodle overhangs its cell a little. */
export const stampScale = 1.25;
const variants = 3;

export function paintSquares(
  pen: Pen,
  palette: Pick<Palette, "paper" | "squares">,
  area: [number, number, number, number],
  originX: number,
  originY: number,
  cellSize: number,
): void {
  const [left, top, width, height] = area;
  const thickness = Math.max(1, Math.round(cellSize / 55));
  fill(pen, box(...area), palette.paper);
  pen.fillStyle = palette.squares;
  for (
    let x = left + ((((originX - left) % cellSize) + cellSize) % cellSize);
    x < left + width;
    x += cellSize
  )
    pen.fillRect(Math.round(x), top, thickness, height);
  for (let y = top + ((((originY - top) % cellSize) + cellSize) % cellSize); y < top + height; y += cellSize)
    pen.fillRect(left, Math.round(y), width, thickness);
}

/** Pictures of many sizes share stamps doodled for cells of at least this many pixels. */
const pictureCellSize = 128;
/** The stamps last used for a board and for a picture, since doodling is slow and both are asked for again and again. */
const kits = new Map<string, { name: string; stamps: Map<string, HTMLCanvasElement> }>();

/** Returns a function that stamps tiles. Each is doodled a few times only, however large the board. */
export function tileStamper(
  use: "board" | "picture",
  pen: Pen,
  palette: Palette,
  cellSize: number,
  quarters = 0,
): (symbol: string, x: number, y: number, cell: number) => void {
  const doodledSize = use === "board" ? cellSize : pictureCellSize * Math.ceil(cellSize / pictureCellSize);
  const name = JSON.stringify([palette, doodledSize, quarters]);
  const last = kits.get(use);
  const stamps = last?.name === name ? last.stamps : new Map<string, HTMLCanvasElement>();
  kits.set(use, { name, stamps });
  const [side, doodledSide] = [Math.ceil(cellSize * stampScale), Math.ceil(doodledSize * stampScale)];
  pen.imageSmoothingQuality = "medium";
  return (symbol, x, y, cell) => {
    const luck = hash(String(cell)) >>> 0;
    if (symbol === tile.floor && luck % 5 !== 0) return;
    const variant = (luck >>> 8) % variants;
    const stamp =
      stamps.get(symbol + variant) ??
      painted(doodledSide, doodledSide, (stampPen) =>
        placed(stampPen, doodledSide / 2, doodledSide / 2, doodledSize / 100, () =>
          symbol === tile.floor
            ? paintWeed(stampPen, palette, variant)
            : paintTile(stampPen, symbol, palette, variant, quarters),
        ),
      );
    stamps.set(symbol + variant, stamp);
    pen.drawImage(stamp, Math.round(x - side / 2), Math.round(y - side / 2), side, side);
  };
}

/** The sheet of squared paper, with every tile but those in `omitted`. */
export function paintSheet(pen: Pen, board: Board, fit: BoardFit, palette: Palette, omitted = ""): void {
  const { left, top, cellSize, columns, rows } = fit;
  const margin = Math.round(cellSize * paperMargin * 0.8);
  const area: [number, number, number, number] = [
    left - margin,
    top - margin,
    columns * cellSize + 2 * margin,
    rows * cellSize + 2 * margin,
  ];
  placed(pen, margin * 0.08, margin * 0.16, 1, () => fill(pen, box(...area), "#3a2a1038"));
  paintSquares(pen, palette, area, left, top, cellSize);
  const stamp = tileStamper("board", pen, palette, cellSize, fit.quarters);
  for (let cell = 0; cell < board.tiles.length; cell++) {
    const symbol = board.tiles.charAt(cell);
    if (!omitted.includes(symbol) && !isBuried(board, cell)) stamp(symbol, ...fit.centreOf(cell), cell);
    for (const direction of directions)
      if (wrapsAt(board, cell, direction)) paintWayOut(pen, fit, cell, direction);
  }
}

/** A hedge at the border with nothing but hedge around is left out, which gives a board its shape. */
function isBuried({ width, height, tiles }: Board, cell: number): boolean {
  const [x, y] = [cell % width, Math.floor(cell / width)];
  if (x > 0 && y > 0 && x < width - 1 && y < height - 1) return false;
  return range(9).every((index) => {
    const [column, row] = [x + (index % 3) - 1, y + Math.floor(index / 3) - 1];
    const symbol = tiles[((row + height) % height) * width + ((column + width) % width)];
    return symbol === tile.hedge;
  });
}

/** Two cells of the outer hedge, for the world's creatures. */
export function perchesOn(board: Board): number[] {
  const { width, height } = board;
  const perches = cellsOf(board, tile.hedge).filter(
    (cell) => (cell < width || cell >= width * (height - 1)) && !isBuried(board, cell),
  );
  return perches.length < 8
    ? []
    : [0.15, 0.8].map((share) => at(perches, Math.floor(share * perches.length)));
}

/** The world's weather, standing still round the sheet. */
export function paintSurroundings(
  pen: Pen,
  { width, height }: Size,
  { cellSize }: Pick<BoardFit, "cellSize">,
  { scenery }: Palette,
): void {
  const random = new Random("weather");
  const step = Math.max(cellSize * 0.8, Math.max(width, height) / 16);
  for (let y = step / 2; y < height - step / 3; y += step)
    for (let x = step / 2; x < width - step / 3; x += step)
      placed(
        pen,
        x + (random.fraction() - 0.5) * step * 0.5,
        y + (random.fraction() - 0.5) * step * 0.5,
        step / 85,
        () => scenery.weather(pen),
        random.fraction() - 0.5,
      );
}

function wrapsAt({ width, height, tiles }: Board, cell: number, direction: Direction): boolean {
  const [x, y] = [(cell % width) + stepX[direction], Math.floor(cell / width) + stepY[direction]];
  if (x >= 0 && x < width && y >= 0 && y < height) return false;
  return [cell, neighbour(cell, direction, width, height)].every(
    (end) => tiles[end] !== tile.rock && tiles[end] !== tile.hedge,
  );
}

/** A chevron in the margin marks each gap that leads round to the other side. */
function paintWayOut(pen: Pen, fit: BoardFit, cell: number, direction: Direction): void {
  const chevron = (): void => stroke(pen, new Path2D("M-13-60L0-72L13-60"), "#6f8aa5", 4);
  placed(pen, ...fit.centreOf(cell), fit.cellSize / 100, chevron, (fit.toScreen(direction) * Math.PI) / 2);
}
