import type { Direction } from "../../../../engine/direction";
import { BitEvaluation } from "./bit-evaluation";
import { Board } from "./board";
import { Endgame } from "./endgame";
import { Evaluation } from "./evaluation";
import { Search } from "./search";

export interface Position {
  width: number;
  height: number;
  walls: Uint8Array;
  me: number;
  rival: number;
}

/** The top rider's steering on one size of board: a search while the riders can meet, and filling once they cannot. */
class Navigator {
  private readonly evaluation: Evaluation;
  private readonly search: Search;
  private readonly compactSearch: Search;
  private readonly endgame: Endgame;

  constructor(readonly board: Board) {
    this.evaluation = new Evaluation(board);
    this.search = new Search(board, this.evaluation);
    this.compactSearch = new Search(board, new BitEvaluation(board, this.evaluation));
    this.endgame = new Endgame(board, this.evaluation);
  }

  choose(
    { walls, me, rival }: Position,
    ways: readonly Direction[],
    bonuses: readonly number[],
    isTimeUp: () => boolean,
  ): Direction {
    const { board, evaluation } = this;
    board.load(walls);
    const isAlone = evaluation.leadIfApart(me, rival) !== undefined && new Set(bonuses).size <= 1;
    if (isAlone) return this.endgame.choose(me, ways, isTimeUp);
    return (board.isCompact ? this.compactSearch : this.search).choose(me, rival, ways, bonuses, isTimeUp);
  }
}

let kept: Navigator | undefined;

/** Chooses among some free ways. `bonuses` adds to the value of each, for what the search cannot see. */
export function navigate(
  position: Position,
  ways: readonly Direction[],
  bonuses: readonly number[],
  isTimeUp: () => boolean,
): Direction {
  const { width, height } = position;
  if (ways.length <= 1) return ways[0] ?? 0;
  if (kept?.board.width !== width || kept.board.height !== height)
    kept = new Navigator(new Board(width, height));
  return kept.choose(position, ways, bonuses, isTimeUp);
}
