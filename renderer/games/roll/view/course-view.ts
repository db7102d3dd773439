import type { Point } from "../../../engine/drawing/paint";
import type { Board } from "../../../levels/board/board";
import type { Vector } from "../rules/ground";

export function viewOf(board: Board, isTallWindow: boolean): CourseView {
  return new CourseView(board, isTallWindow && board.width > board.height ? 1 : 0);
}

/** A course as it is seen, which may be turned a quarter clockwise. */
export class CourseView {
  readonly columns: number;
  readonly rows: number;

  constructor(
    readonly board: Board,
    readonly quarters: 0 | 1,
  ) {
    this.columns = this.quarters ? board.height : board.width;
    this.rows = this.quarters ? board.width : board.height;
  }

  /** In cells, from the top left corner as seen. */
  placeOf({ x, y }: Vector): Point {
    return this.quarters ? [this.board.height - y, x] : [x, y];
  }

  onBoard([x, y]: Point): Vector {
    return this.quarters ? { x: y, y: this.board.height - x } : { x, y };
  }

  toScreen({ x, y }: Vector): Vector {
    return this.quarters ? { x: -y, y: x } : { x, y };
  }

  toBoard({ x, y }: Vector): Vector {
    return this.quarters ? { x: y, y: -x } : { x, y };
  }

  contains(column: number, row: number): boolean {
    return column >= 0 && row >= 0 && column < this.columns && row < this.rows;
  }

  /** The edges wrap. */
  tileAt(seenColumn: number, seenRow: number): string {
    const { width, height, tiles } = this.board;
    const [column, row] = [(seenColumn + this.columns) % this.columns, (seenRow + this.rows) % this.rows];
    return tiles.charAt(this.quarters ? (height - 1 - column) * width + row : row * width + column);
  }
}
