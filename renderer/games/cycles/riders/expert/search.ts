import type { Direction } from "../../../../engine/direction";
import { type Board, scrambled } from "./board";
import { type Evaluation, safeLead, worth } from "./evaluation";

const won = 10_000_000;
const decided = safeLead * (worth.openCell + worth.certainty);
const tableMask = (1 << 18) - 1;
/** Roughly how many cells are flooded between two looks at the clock. */
const cellsPerLook = 4000;

/**
 * Iterative-deepening alpha-beta. The riders move at once, which is searched as the rival answering a move that
 * it has seen. Moves after the first are tried with a null window and a step less deep, and again if they surprise.
 */
export class Search {
  /** The best move last found in a position, kept from turn to turn. It only orders moves, so a collision is harmless. */
  private readonly bestMoves = new Uint8Array(tableMask + 1);
  /** For positions not in the table: the move that was last best from each cell. */
  private readonly habits: Uint8Array;
  private isTimeUp = (): boolean => false;
  private isCut = false;
  private nextLook = 0;

  constructor(
    private readonly board: Board,
    private readonly evaluation: Evaluation,
  ) {
    this.habits = new Uint8Array(board.size * 2);
  }

  /** `bonuses` adds to the value of each way, for what the search cannot see. */
  choose(
    me: number,
    rival: number,
    ways: readonly Direction[],
    bonuses: readonly number[],
    isTimeUp: () => boolean,
  ): Direction {
    const moves = ways.map((way, index) => ({ way, bonus: bonuses[index] ?? 0 }));

    this.isCut = false;
    for (let depth = 1, best = 0; depth < 200 && !this.isCut && Math.abs(best) < won / 2; depth++) {
      // However late it is, one move is looked at properly.
      this.isTimeUp = depth === 1 ? () => false : isTimeUp;
      best = -2 * won;
      for (const [index, move] of moves.slice().entries()) {
        const target = this.board.step(me, move.way);
        const floor = best - move.bonus;
        if (index > 0 && this.theirTurn(target, rival, depth, floor, floor + 1) <= floor) continue;
        const value = this.theirTurn(target, rival, depth, floor, 2 * won) + move.bonus;
        if (this.isCut) break;
        if (value <= best) continue;
        best = value;
        moves.unshift(...moves.splice(moves.indexOf(move), 1));
      }
    }
    return moves[0]!.way;
  }

  private myTurn(me: number, rival: number, depth: number, floor: number, ceiling: number): number {
    const { board, evaluation } = this;
    const canRide = board.exits(me) > 0;
    const canRivalRide = board.exits(rival) > 0;
    // A later loss and an earlier win are better.
    if (!canRide) return canRivalRide ? -won - depth : 0;
    if (!canRivalRide) return won + depth;
    if (evaluation.count >= this.nextLook) {
      this.nextLook = evaluation.count + cellsPerLook / board.size;
      this.isCut ||= this.isTimeUp();
    }
    if (this.isCut) return 0;
    if (depth <= 0) return evaluation.judge(me, rival, floor, ceiling);
    if (depth > 2) {
      evaluation.flood(me, rival);
      const value = evaluation.areApart ? evaluation.judgeApart(me, rival) : 0;
      if (Math.abs(value) >= decided) return value;
    }

    const slot = (board.hash ^ scrambled((me << 15) ^ rival ^ (1 << 30))) & tableMask;
    const first = (this.bestMoves[slot] || this.habits[me]!) & 3;
    let best = -2 * won;
    for (let turn = 0; turn < 4 && best < ceiling; turn++) {
      const direction = turn ^ first;
      const target = board.step(me, direction);
      if (!board.isFree(target)) continue;
      const bar = Math.max(floor, best);
      const isLate = best > -2 * won;
      let value = isLate
        ? this.theirTurn(target, rival, depth > 2 ? depth - 1 : depth, bar, bar + 1)
        : bar + 1;
      if (value > bar && (!isLate || depth > 2 || value < ceiling))
        value = this.theirTurn(target, rival, depth, bar, ceiling);
      if (value > bar && !this.isCut) this.bestMoves[slot] = this.habits[me] = 4 + direction;
      if (value > best) best = value;
    }
    return best;
  }

  /** `me` is the cell that this rider is entering. */
  private theirTurn(me: number, rival: number, depth: number, floor: number, ceiling: number): number {
    const { board } = this;
    const slot = (board.hash ^ scrambled((me << 15) ^ rival)) & tableMask;
    const first = (this.bestMoves[slot] || this.habits[board.size + rival]!) & 3;
    let worst = 2 * won;
    for (let turn = 0; turn < 4 && worst > floor; turn++) {
      const direction = turn ^ first;
      const target = board.step(rival, direction);
      if (!board.isFree(target)) continue;
      const bar = Math.min(ceiling, worst);
      let value = 0;
      if (target !== me) {
        const isLate = worst < 2 * won && depth > 1;
        board.block(me);
        board.block(target);
        value = isLate ? this.myTurn(me, target, depth > 2 ? depth - 2 : depth - 1, bar - 1, bar) : bar - 1;
        if (value < bar && (!isLate || depth > 2 || value > floor))
          value = this.myTurn(me, target, depth - 1, floor, bar);
        board.unblock(me);
        board.unblock(target);
      }
      if (value < bar && !this.isCut) this.bestMoves[slot] = this.habits[board.size + rival] = 4 + direction;
      if (value < worst) worst = value;
    }
    return Math.min(worst, won + depth);
  }
}
