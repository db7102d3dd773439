import { type Direction, turned } from "../rules/direction";
import type { Point, Size } from "./paint";

/** Places a grid in a playfield, turning a wide board a quarter clockwise in a tall one. */
export class BoardFit {
  readonly quarters: 0 | 1;
  readonly columns: number;
  readonly rows: number;
  readonly cellSize: number;
  readonly left: number;
  readonly top: number;

  /** The margin is in cells. */
  constructor(
    private readonly board: Size,
    field: Size,
    margin: number,
    isTallWindow: boolean,
    isWide = board.width > board.height,
  ) {
    this.quarters = isTallWindow && isWide ? 1 : 0;
    this.columns = this.quarters ? board.height : board.width;
    this.rows = this.quarters ? board.width : board.height;
    const exact = Math.min(
      field.width / (this.columns + 2 * margin),
      field.height / (this.rows + 2 * margin),
    );
    // Whole pixels keep lines sharp, unless rounding would waste much of the field.
    this.cellSize = exact >= 20 ? Math.floor(exact) : Math.max(exact, 0.5);
    this.left = Math.round((field.width - this.columns * this.cellSize) / 2);
    this.top = Math.round((field.height - this.rows * this.cellSize) / 2);
  }

  /** A cell's column and row as seen on screen. */
  seenAt(cell: number): Point {
    const x = cell % this.board.width;
    const y = Math.floor(cell / this.board.width);
    return this.quarters ? [this.board.height - 1 - y, x] : [x, y];
  }

  centreOf(cell: number): Point {
    const [column, row] = this.seenAt(cell);
    return [this.left + (column + 0.5) * this.cellSize, this.top + (row + 0.5) * this.cellSize];
  }

  cellAt([x, y]: Point): number | undefined {
    const [column, row] = [
      Math.floor((x - this.left) / this.cellSize),
      Math.floor((y - this.top) / this.cellSize),
    ];
    if (column < 0 || row < 0 || column >= this.columns || row >= this.rows) return undefined;
    return this.quarters
      ? (this.columns - 1 - column) * this.board.width + row
      : row * this.board.width + column;
  }

  toScreen(direction: Direction): Direction {
    return turned(direction, this.quarters);
  }

  toBoard(direction: Direction): Direction {
    return turned(direction, -this.quarters);
  }
}
