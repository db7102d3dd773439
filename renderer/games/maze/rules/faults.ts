import { type Board, cellsOf, tile } from "../../../levels/board/board";
import { blame, type Fault } from "../../../levels/board/faults";

export const mostLooseThings = 4;

export type MazeFault = Fault<
  "third-hedgehog" | "lone-twin" | "spare-flag" | "many-things" | "track-with-things"
>;

export function looseCount({ tiles }: Board): number {
  return tiles.replace(/[^PO]/g, "").length;
}

/** For a board that has no common fault. */
export function looseThingsFaultOf(board: Board): MazeFault | undefined {
  const [hedgehogs, flags] = [cellsOf(board, tile.start), cellsOf(board, tile.flag)];
  const things = [...hedgehogs, ...cellsOf(board, tile.apple)];
  return (
    blame("third-hedgehog", hedgehogs[2]) ??
    blame("lone-twin", hedgehogs[flags.length]) ??
    blame("spare-flag", flags[hedgehogs.length]) ??
    blame("many-things", things[mostLooseThings]) ??
    (things.length > 1 ? blame("track-with-things", board.tiles.search(/[\^>v<\d]/)) : undefined)
  );
}
