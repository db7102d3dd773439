import { autopilot, type Drive } from "./autopilot";
import type { Layout } from "./game";
import { hare } from "./hare/hare";

/** The run that a course's medals come from. Undefined if none is found, which is no proof that there is none. */
export function pilotRun({ rulesVersion, board }: Layout): Drive | undefined {
  return rulesVersion === 1 ? autopilot(board) : hare(board);
}
