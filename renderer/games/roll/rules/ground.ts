import { type Board, cellsOf, tile } from "../../../levels/board/board";

/** In cells, from the board's top left corner. A cell's centre is at its column and row plus a half. */
export interface Vector {
  x: number;
  y: number;
}

/** `Math.hypot` may differ between engines, and a run must be the same everywhere. */
export const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);

const wrapped = (value: number, size: number): number => value - Math.floor(value / size) * size;

/** A course as a plane whose edges wrap. */
export class Ground {
  readonly start: number;
  readonly flag: number;
  readonly keys: number[];
  readonly apples: number[];

  constructor(readonly board: Board) {
    this.start = board.tiles.indexOf(tile.start);
    this.flag = board.tiles.indexOf(tile.flag);
    this.keys = cellsOf(board, tile.key);
    this.apples = cellsOf(board, tile.apple);
  }

  cellAt(x: number, y: number): number {
    const { width, height } = this.board;
    return wrapped(Math.floor(y), height) * width + wrapped(Math.floor(x), width);
  }

  tileAt(x: number, y: number): string {
    return this.board.tiles.charAt(this.cellAt(x, y));
  }

  centreOf(cell: number): Vector {
    return { x: (cell % this.board.width) + 0.5, y: Math.floor(cell / this.board.width) + 0.5 };
  }

  onBoard({ x, y }: Vector): Vector {
    return { x: wrapped(x, this.board.width), y: wrapped(y, this.board.height) };
  }

  /** The short way from one point to another, which may cross an edge. */
  between(from: Vector, to: Vector): Vector {
    const { width, height } = this.board;
    return {
      x: wrapped(to.x - from.x + width / 2, width) - width / 2,
      y: wrapped(to.y - from.y + height / 2, height) - height / 2,
    };
  }

  isSolid(x: number, y: number, gatesAreOpen: boolean): boolean {
    const symbol = this.tileAt(x, y);
    return symbol === tile.rock || symbol === tile.hedge || (symbol === tile.gate && !gatesAreOpen);
  }

  /**
   * The way to the middle of the nearest hole in the cells around. Pits side by side are one trench, whose middle
   * is a line, so that no ball can thread between them.
   */
  toHole(x: number, y: number): Vector | undefined {
    let nearest: Vector | undefined;
    const isPit = (column: number, row: number): boolean => this.tileAt(column, row) === tile.pit;
    for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
      for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
        if (!isPit(column, row)) continue;
        const way = { x: column + 0.5 - x, y: row + 0.5 - y };
        const [nextColumn, nextRow] = [column - Math.sign(way.x), row - Math.sign(way.y)];
        const joinsAcross = Math.abs(way.x) <= 1 && isPit(nextColumn, row);
        const joinsDown = Math.abs(way.y) <= 1 && isPit(column, nextRow);
        if (joinsAcross && joinsDown && isPit(nextColumn, nextRow)) return { x: 0, y: 0 };
        if (joinsAcross && (!joinsDown || Math.abs(way.x) > Math.abs(way.y))) way.x = 0;
        else if (joinsDown) way.y = 0;
        if (!nearest || lengthOf(way.x, way.y) < lengthOf(nearest.x, nearest.y)) nearest = way;
      }
    }
    return nearest;
  }
}
