import type { Direction } from "../../../../engine/rules/direction";
import { type Board, scrambled } from "./board";
import { type Evaluation, safeLead, worth, worthApart } from "./evaluation";
import { Table } from "./table";

const won = 10_000_000;
const deepest = 200;
/** Letting the rival see each move makes every value too low, so an even position scores well below zero. */
const drawn = -10 * worth.openCell;
/** Roughly how many cells are flooded between two looks at the clock. */
const cellsPerLook = 4000;

/**
 * Iterative-deepening alpha-beta. The riders move at once, which is searched as the rival answering a move that
 * it has seen. Moves after the first are tried with a null window and a step less deep, and again if they surprise.
 */
export class Search {
  private readonly table = new Table();
  /** For positions not in the table: the move that was last best from each cell, for each rider. */
  private readonly habits: Uint8Array;
  private isTimeUp = (): boolean => false;
  private isCut = false;
  private cellsSinceLook = 0;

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
    for (let depth = 1, best = 0; depth < deepest && !this.isCut && Math.abs(best) < won / 2; depth++) {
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
    const { board, evaluation, table } = this;
    const canRide = board.exits(me) > 0;
    const canRivalRide = board.exits(rival) > 0;
    // A later loss and an earlier win are better.
    if (!canRide) return canRivalRide ? -won - depth : drawn;
    if (!canRivalRide) return won + depth;
    if (this.mustStop()) return 0;

    const riders = (me << 15) | rival;
    const slot = table.slotOf(board.hash ^ scrambled(riders | (1 << 30)));
    const check = board.check ^ riders;
    const known = table.valueOf(slot, check, depth, floor, ceiling);
    if (known !== undefined) return known;
    if (depth === 0) {
      const value = evaluation.judge(me, rival, floor, ceiling);
      table.store(slot, check, depth, floor, ceiling, value, 0);
      return value;
    }
    const lead = depth > 2 ? (evaluation.leadIfApart(me, rival) ?? 0) : 0;
    if (Math.abs(lead) >= safeLead) return worthApart(lead);

    const first = table.moveOf(slot, check, this.habits[me]!);
    let best = -2 * won;
    let bestMove = first;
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
      if (this.isCut) return 0;
      if (value > bar) bestMove = this.habits[me] = direction;
      if (value > best) best = value;
    }
    table.store(slot, check, depth, floor, ceiling, best, bestMove);
    return best;
  }

  /** `me` is the cell that this rider is entering. */
  private theirTurn(me: number, rival: number, depth: number, floor: number, ceiling: number): number {
    const { board, table } = this;
    const riders = (me << 15) | rival;
    const slot = table.slotOf(board.hash ^ scrambled(riders));
    const check = board.check ^ ~riders;
    const first = table.moveOf(slot, check, this.habits[board.size + rival]!);
    let worst = 2 * won;
    let bestMove = first;
    for (let turn = 0; turn < 4 && worst > floor; turn++) {
      const direction = turn ^ first;
      const target = board.step(rival, direction);
      if (!board.isFree(target)) continue;
      const bar = Math.min(ceiling, worst);
      let value = drawn;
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
      if (this.isCut) return 0;
      if (value < bar) bestMove = this.habits[board.size + rival] = direction;
      if (value < worst) worst = value;
    }
    table.store(slot, check, depth, floor, ceiling, worst, bestMove);
    return Math.min(worst, won + depth);
  }

  private mustStop(): boolean {
    this.cellsSinceLook += this.board.size;
    if (this.cellsSinceLook < cellsPerLook) return this.isCut;
    this.cellsSinceLook = 0;
    return (this.isCut ||= this.isTimeUp());
  }
}
