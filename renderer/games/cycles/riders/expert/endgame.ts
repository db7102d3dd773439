import type { Direction } from "../../../../engine/rules/direction";
import { type Board, scrambled } from "./board";
import type { Evaluation } from "./evaluation";

/**
 * Looks for the longest path through a room, by branch and bound on the chamber bound. Plain depth-first search
 * would only ever revise the path's end, so it restarts with other tie-breaks and a growing allowance.
 */
export class Endgame {
  /** The longest path found, as cells. What is left of it is the path to beat on the next turn. */
  private best: number[] = [];
  private readonly path: number[] = [];
  private allowance = 0;
  private attempt = 0;
  private isTimeUp = (): boolean => false;

  constructor(
    private readonly board: Board,
    private readonly evaluation: Evaluation,
  ) {}

  choose(head: number, ways: readonly Direction[], isTimeUp: () => boolean): Direction {
    const { board } = this;
    const starts = ways.map((way) => board.step(head, way));
    const stillHolds = starts.includes(this.best[0] ?? -1) && this.best.every((cell) => board.isFree(cell));
    if (!stillHolds) this.best = [];
    this.isTimeUp = isTimeUp;

    const most = this.evaluation.mostFillable(head);
    for (let allowance = most + 20; this.best.length < most; allowance *= 1.03) {
      this.allowance = allowance;
      this.attempt++;
      this.extend(starts);
      // Allowance left over means that every path was tried.
      if (this.allowance > 0 || isTimeUp()) break;
    }
    const first = this.best.shift();
    return ways[starts.indexOf(first ?? -1)] ?? ways[0]!;
  }

  private extend(cells: readonly number[]): void {
    const { board, path } = this;
    const steps = cells
      .map((cell) => {
        board.block(cell);
        const most = path.length + 1 + this.evaluation.mostFillable(cell);
        board.unblock(cell);
        // Hugging walls wastes least, and the noise makes each attempt different.
        const noise = (scrambled(cell + (this.attempt << 15)) & 255) / (this.attempt % 2 ? 256 : 180);
        return { cell, most, rank: most * 8 - board.exits(cell) - noise };
      })
      .sort((a, b) => b.rank - a.rank);

    for (const { cell, most } of steps) {
      if (most <= this.best.length || this.allowance <= 0) break;
      path.push(cell);
      board.block(cell);
      this.allowance = this.isTimeUp() ? 0 : this.allowance - 1;
      const onward =
        this.allowance > 0
          ? [0, 1, 2, 3].map((way) => board.step(cell, way)).filter((each) => board.isFree(each))
          : [];
      if (onward.length > 0) this.extend(onward);
      if (path.length > this.best.length) this.best = path.slice();
      board.unblock(cell);
      path.pop();
    }
  }
}
