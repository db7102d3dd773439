import type { Drive } from "../../renderer/games/roll/rules/autopilot";
import { hare } from "../../renderer/games/roll/rules/hare/hare";
import type { Board } from "../../renderer/levels/board/board";

const budget = 60_000_000;

/** A broader search is not always quicker, so a time that counts is the best of several. */
export function bestHare(board: Board, wantsApples = false): Drive | undefined {
  const tries = wantsApples ? [[50, 200, 500]] : [[30], [60], [150]];
  return tries
    .flatMap((breadths) => hare(board, wantsApples, { breadths, budget }) ?? [])
    .sort((a, b) => a.time - b.time)[0];
}
