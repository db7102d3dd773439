import { type Board, cellsOf, tile } from "../../../levels/board/board";
import { blame, type Fault } from "../../../levels/board/faults";
import { Ground } from "./ground";
import { toyTile } from "./toybox/tiles";
import { mostHoglets } from "./toybox/tuning";
import { toys } from "./toys/list";

export type RulesVersion = 1 | 2;

/** The tiles that each version of the rules adds. */
export const courseTiles = ["", Object.values(toyTile).join("")];

export const rulesVersionOf = ({ rules }: { rules?: number }): RulesVersion => (rules === 2 ? 2 : 1);

/** For a board that has no common fault. A course has any number of apples, which lie still. */
export function courseFaultOf(board: Board, rulesVersion: RulesVersion): Fault<string> | undefined {
  const starts = cellsOf(board, tile.start);
  const secondFlag = blame("second-flag", cellsOf(board, tile.flag)[1]);
  if (rulesVersion === 1) return blame("second-hedgehog", starts[1]) ?? secondFlag;
  const ground = new Ground(board);
  return (
    blame("many-hoglets", starts[mostHoglets]) ??
    secondFlag ??
    toys.map((toy) => toy.faultOf?.(ground)).find((fault) => fault)
  );
}
