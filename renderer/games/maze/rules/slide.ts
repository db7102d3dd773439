import { type Direction, neighbour } from "../../../engine/rules/direction";
import { arrowOf, type Board, cellsOf, isBurrow, tile, twinBurrow } from "../../../levels/board/board";

export interface Position {
  cell: number;
  /** One bit for each key taken, in reading order. */
  keys: number;
}

export interface Slider extends Position {
  direction: Direction;
}

/** "blocked" means that the slider did not move; the others describe the cell it entered. */
export type StepEnd = "blocked" | "sliding" | "mud" | "pit" | "flag";

export interface Step extends Slider {
  /** The cell entered, which differs from `cell` after a burrow. */
  entered: number;
}

export interface Slide {
  direction: Direction;
  steps: Step[];
  end: Exclude<StepEnd, "sliding"> | "endless";
}

/** How things move on one board. */
export class SlideMap {
  readonly start: Position;
  readonly allKeys: number;
  private readonly keyCells: number[];

  constructor(readonly board: Board) {
    this.start = { cell: board.tiles.indexOf(tile.start), keys: 0 };
    this.keyCells = cellsOf(board, tile.key);
    this.allKeys = (1 << this.keyCells.length) - 1;
  }

  /** Moves a slider by one cell, in place: the solver calls this millions of times. */
  step(slider: Slider): StepEnd {
    const { tiles, width, height } = this.board;
    const next = neighbour(slider.cell, slider.direction, width, height);
    const symbol = tiles.charAt(next);
    if (
      symbol === tile.rock ||
      symbol === tile.hedge ||
      (symbol === tile.gate && slider.keys !== this.allKeys)
    )
      return "blocked";
    slider.cell = next;
    if (symbol === tile.floor) return "sliding";
    if (symbol === tile.mud) return "mud";
    if (symbol === tile.pit) return "pit";
    if (symbol === tile.flag) return "flag";
    if (symbol === tile.key) slider.keys |= 1 << this.keyCells.indexOf(next);
    else if (isBurrow(symbol)) slider.cell = twinBurrow(this.board, next);
    else slider.direction = arrowOf(symbol) ?? slider.direction;
    return "sliding";
  }

  /** A number for each place, heading and set of keys. */
  numberOf({ cell, keys, direction }: Slider): number {
    return (keys * this.board.tiles.length + cell) * 4 + direction;
  }

  /** The whole of one move. A slide that would never end is cut after one lap. */
  slide(from: Position, direction: Direction): Slide {
    const slider = { cell: from.cell, keys: from.keys, direction };
    const steps: Step[] = [];
    const seen = new Set<number>();
    while (!seen.has(this.numberOf(slider))) {
      seen.add(this.numberOf(slider));
      const entered = neighbour(slider.cell, slider.direction, this.board.width, this.board.height);
      const end = this.step(slider);
      if (end !== "blocked") steps.push({ ...slider, entered });
      if (end !== "sliding") return { direction, steps, end };
    }
    return { direction, steps, end: "endless" };
  }
}
