import type { Direction } from "../../../engine/rules/direction";
import { at } from "../../../engine/rules/lists";
import { type Board, cellsOf, tile } from "../../../levels/board/board";
import { solveLoose } from "./loose-solver";
import { type Layout, LooseThings, type MoveEnd } from "./loose-things";
import { SlideMap } from "./slide";
import { type Solution, Solver } from "./solver";

/** The board after one step of a move. */
export interface Frame extends Layout {
  /** The cell that each thing entered, which differs from where it is after a burrow or a pit. */
  entered: readonly number[];
  /** Where things are heading next. */
  direction: Direction;
}

export interface Move {
  direction: Direction;
  from: Layout;
  /** None if nothing could move. */
  frames: Frame[];
  end: MoveEnd;
}

/** A level with all that lies loose on it. A lone hedgehog has its own quicker rules, with arrows and burrows. */
export class Puzzle {
  readonly start: Layout;
  readonly hedgehogCount: number;
  readonly allKeys: number;
  private readonly rules: SlideMap | LooseThings;
  private loneSolver: Solver | undefined;

  constructor(readonly board: Board) {
    const hedgehogs = cellsOf(board, tile.start);
    this.start = { cells: [...hedgehogs, ...cellsOf(board, tile.apple)], keys: 0 };
    this.hedgehogCount = hedgehogs.length;
    this.allKeys = (1 << cellsOf(board, tile.key).length) - 1;
    this.rules = this.start.cells.length > 1 ? new LooseThings(board) : new SlideMap(board);
  }

  /** Whether a thing at this place is an apple that has filled a pit. */
  isGone(place: number): boolean {
    return place >= this.board.tiles.length;
  }

  /** For an apple that is gone, its pit. */
  cellOf(place: number): number {
    return place % this.board.tiles.length;
  }

  isFilled({ cells }: Pick<Layout, "cells">, pit: number): boolean {
    return cells.includes(pit + this.board.tiles.length);
  }

  hasFallen(layout: Layout, thing: number): boolean {
    const cell = at(layout.cells, thing);
    return thing < this.hedgehogCount && this.board.tiles[cell] === tile.pit && !this.isFilled(layout, cell);
  }

  isHome({ cells }: Layout, thing: number): boolean {
    return thing < this.hedgehogCount && this.board.tiles[at(cells, thing)] === tile.flag;
  }

  tip({ cells, keys }: Layout, direction: Direction): Move {
    const { rules } = this;
    const from = { cells, keys };
    if (rules instanceof SlideMap) {
      const { steps, end } = rules.slide({ cell: at(cells, 0), keys }, direction);
      return {
        direction,
        from,
        end,
        frames: steps.map((step) => ({
          cells: [step.cell],
          keys: step.keys,
          entered: [step.entered],
          direction: step.direction,
        })),
      };
    }
    const layout = { cells: [...cells], keys };
    const frames: Frame[] = [];
    const end = rules.slide(layout, direction, () =>
      frames.push({
        cells: [...layout.cells],
        keys: layout.keys,
        entered: layout.cells.map((place) => this.cellOf(place)),
        direction,
      }),
    );
    return { direction, from, frames, end };
  }

  /** Undefined if there is no solution within `mostMoves`. */
  solve(from: Layout = this.start, mostMoves = Infinity): Solution | "gave-up" | undefined {
    if (!(this.rules instanceof SlideMap)) return solveLoose(this.rules, this.hedgehogCount, from, mostMoves);
    const solution = (this.loneSolver ??= new Solver(this.rules)).solve({
      cell: at(from.cells, 0),
      keys: from.keys,
    });
    return solution && solution.moves.length <= mostMoves ? solution : undefined;
  }

  /** The moves of a solution, from the start. */
  routeOf(directions: readonly Direction[]): Move[] {
    let layout = this.start;
    return directions.map((direction) => {
      const move = this.tip(layout, direction);
      layout = after(move);
      return move;
    });
  }
}

/** After a move that would never end, everything is back where it started. */
export function after({ from, frames, end }: Move): Layout {
  const { cells, keys } = end === "endless" ? from : (frames.at(-1) ?? from);
  return { cells, keys };
}

export type Judgement =
  | { kind: "solvable"; route: Move[]; isUnique: boolean }
  | { kind: "unsolvable" | "gave-up" };

export function judge(board: Board): Judgement {
  const puzzle = new Puzzle(board);
  const solution = puzzle.solve();
  if (typeof solution !== "object") return { kind: solution ?? "unsolvable" };
  return { kind: "solvable", route: puzzle.routeOf(solution.moves), isUnique: solution.count === 1n };
}
