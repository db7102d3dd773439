import { type Board, cellsOf, tile } from "../../../levels/board/board";
import { blame, type Fault } from "../../../levels/board/faults";

export type CourseFault = Fault<"second-hedgehog" | "second-flag">;

/** For a board that has no common fault. A course has any number of apples, which lie still. */
export function courseFaultOf(board: Board): CourseFault | undefined {
  return (
    blame("second-hedgehog", cellsOf(board, tile.start)[1]) ??
    blame("second-flag", cellsOf(board, tile.flag)[1])
  );
}
