import type { Direction } from "../../../../engine/rules/direction";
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

let kept: { board: Board; evaluation: Evaluation; search: Search; endgame: Endgame } | undefined;

/** The top rider's choice among some free ways: a search while the riders can meet, and filling once they cannot. */
export function navigate(
  { width, height, walls, me, rival }: Position,
  ways: readonly Direction[],
  bonuses: readonly number[],
  isTimeUp: () => boolean,
): Direction {
  if (ways.length <= 1) return ways[0] ?? 0;
  if (kept?.board.width !== width || kept.board.height !== height) {
    const board = new Board(width, height);
    const evaluation = new Evaluation(board);
    kept = {
      board,
      evaluation,
      search: new Search(board, evaluation),
      endgame: new Endgame(board, evaluation),
    };
  }
  const { board, evaluation, search, endgame } = kept;
  board.load(walls);
  const isAlone = evaluation.leadIfApart(me, rival) !== undefined && new Set(bonuses).size <= 1;
  return isAlone ? endgame.choose(me, ways, isTimeUp) : search.choose(me, rival, ways, bonuses, isTimeUp);
}
