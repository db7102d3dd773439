import { box, circle, fill, painted, type Pen, placed, stroke } from "../../../engine/drawing/paint";
import { directions, stepX, stepY } from "../../../engine/rules/direction";
import { at, range } from "../../../engine/rules/lists";
import { hash } from "../../../engine/rules/random";
import { paletteOf } from "../../../levels/art/palettes";
import { paintSquares } from "../../../levels/art/sheet";
import { paintTile } from "../../../levels/art/tiles";
import { arrowOf, isBurrow, tile } from "../../../levels/board/board";
import { type Joins, paintMud, paintPit, paintWall, paintWind } from "./cells";
import type { CourseView } from "./course-view";
import type { Look } from "./looks";

/** A rectangle of cells, as seen. */
export interface Patch {
  column: number;
  row: number;
  columns: number;
  rows: number;
}

const variants = 6;
const isWall = (symbol: string): boolean => symbol === tile.hedge || symbol === tile.rock;

/** The cells last painted for a playfield and for pictures. They are small, and a retry wants them again at once. */
const kits = new Map<string, { look: Look; size: number; stamps: Map<string, HTMLCanvasElement> }>();
const pictureCellSize = 48;

/** Paints a course in layers, which slide a little over each other as the tray tips. */
export class CoursePainter {
  private readonly kit;

  /** `cellSize` is a whole number of pixels, so that cells meet without a seam. */
  constructor(
    private readonly view: CourseView,
    private readonly look: Look,
    readonly cellSize: number,
    use: "field" | "picture",
  ) {
    const size = use === "field" ? cellSize : pictureCellSize * Math.ceil(cellSize / pictureCellSize);
    const last = kits.get(use);
    this.kit =
      last?.look === look && last.size === size
        ? last
        : { look, size, stamps: new Map<string, HTMLCanvasElement>() };
    kits.set(use, this.kit);
  }

  hasWalls(patch: Patch): boolean {
    return this.cellsIn(patch).some(({ symbol }) => isWall(symbol));
  }

  ground(pen: Pen, patch: Patch): void {
    const { look, cellSize, view } = this;
    const [left, top] = [patch.column * cellSize, patch.row * cellSize];
    const area: [number, number, number, number] = [
      left,
      top,
      patch.columns * cellSize,
      patch.rows * cellSize,
    ];
    if (cellSize < 14) fill(pen, box(...area), look.paper);
    else paintSquares(pen, look, area, left, top, cellSize);
    for (const cell of this.cellsIn(patch)) {
      const { symbol, variant } = cell;
      const arrow = arrowOf(symbol);
      if (symbol === tile.pit) this.stamp(pen, cell, (own, joins) => paintPit(own, joins, look, variant));
      else if (symbol === tile.mud) this.stamp(pen, cell, (own, joins) => paintMud(own, joins, variant));
      else if (arrow !== undefined)
        this.stamp(pen, cell, (own, joins) => paintWind(own, joins, arrow + view.quarters));
      else if (isBurrow(symbol))
        this.stamp(pen, cell, (own) => placed(own, 50, 50, 1.02, () => paintTile(own, symbol, paletteOf(0))));
      else if (symbol === tile.start)
        this.stamp(pen, cell, (own) => stroke(own, circle(50, 50, 40), "#b0885088", 5));
      else if (symbol === tile.floor && cell.isDoodled)
        this.stamp(pen, cell, (own) => look.onFloor(own, variant));
      if (!isWall(symbol) && symbol !== tile.pit) this.markWaysOut(pen, cell);
    }
  }

  shadows(pen: Pen, patch: Patch): void {
    const shape = new Path2D();
    for (const { symbol, column, row } of this.cellsIn(patch))
      if (isWall(symbol))
        shape.rect(column * this.cellSize, row * this.cellSize, this.cellSize, this.cellSize);
    fill(pen, shape, "#3a2a1030");
  }

  walls(pen: Pen, patch: Patch): void {
    const { look } = this;
    for (const cell of this.cellsIn(patch)) {
      const { symbol, variant } = cell;
      if (symbol === tile.hedge)
        this.stamp(pen, cell, (own, joins) =>
          paintWall(own, joins, look.wall, look.hasLeafyWalls ?? false, variant, () =>
            look.onWall(own, variant),
          ),
        );
      if (symbol === tile.rock)
        this.stamp(pen, cell, (own, joins) =>
          paintWall(own, joins, at(look.blocks, variant % look.blocks.length), false, variant, () =>
            look.onBlock(own, variant),
          ),
        );
    }
  }

  private cellsIn({ column: left, row: top, columns, rows }: Patch): Cell[] {
    return range(columns * rows).map((index) => {
      const [column, row] = [left + (index % columns), top + Math.floor(index / columns)];
      const luck = hash(`${column} ${row}`) >>> 0;
      return {
        column,
        row,
        symbol: this.view.tileAt(column, row),
        variant: luck % variants,
        isDoodled: (luck >>> 8) % 7 === 0,
      };
    });
  }

  private stamp(
    pen: Pen,
    { column, row, symbol, variant }: Cell,
    paint: (pen: Pen, joins: Joins) => void,
  ): void {
    const { view, kit, cellSize } = this;
    const isPool = symbol === tile.pit || symbol === tile.mud || arrowOf(symbol) !== undefined;
    const joins: Joins = (across, down) =>
      (isPool ||
        (symbol === tile.hedge && !(across && down) && view.contains(column + across, row + down))) &&
      view.tileAt(column + across, row + down) === symbol;
    const neighbours = range(9).map((index) => Number(joins((index % 3) - 1, Math.floor(index / 3) - 1)));
    const name = [symbol, variant, view.quarters, ...neighbours].join("");
    const stamp =
      kit.stamps.get(name) ??
      painted(kit.size, kit.size, (own) => placed(own, 0, 0, kit.size / 100, () => paint(own, joins)));
    kit.stamps.set(name, stamp);
    pen.drawImage(stamp, column * cellSize, row * cellSize, cellSize, cellSize);
  }

  /** A chevron marks each gap that leads round to the other side. */
  private markWaysOut(pen: Pen, { column, row }: Cell): void {
    const { view, cellSize } = this;
    for (const way of directions) {
      const beyond = [column + stepX[way], row + stepY[way]] as const;
      if (view.contains(...beyond) || isWall(view.tileAt(...beyond))) continue;
      const chevron = (): void => stroke(pen, new Path2D("M-18-20L0-36L18-20"), "#e8730c", 7);
      placed(
        pen,
        (column + 0.5) * cellSize,
        (row + 0.5) * cellSize,
        cellSize / 100,
        chevron,
        (way * Math.PI) / 2,
      );
    }
  }
}

interface Cell {
  column: number;
  row: number;
  symbol: string;
  variant: number;
  isDoodled: boolean;
}
