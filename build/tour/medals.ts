import { at } from "../../renderer/engine/rules/lists";
import { timeOf } from "../../renderer/games/roll/rules/game";
import type { MedalTimes } from "../../renderer/games/roll/rules/medals";
import type { TourCourse } from "./courses";
import { type Hand, handRuns, hands } from "./hand";

const tries = 10;

/** Gold leaves room above the Hare and the keen hand, but never enough for the safe way. Silver is a careful run. */
export function medalTimesFor({ id, board, safe, daring }: TourCourse, hare: number): MedalTimes {
  const timesOf = (lines: string[], hand: Hand): number[] => {
    const runs = handRuns(board, lines, hand, tries).filter(({ isFinished }) => isFinished);
    if (runs.length === 0) throw new Error(`No hand can follow the lines of ${id}.`);
    return runs.map(timeOf).sort((a, b) => a - b);
  };
  const careful = timesOf(safe, hands.steady);
  const fair = Math.max(1.6 * hare, 1.1 * at(timesOf(daring, hands.keen), 0));
  const gold = Math.min(fair, 0.97 * Math.min(...timesOf(safe, hands.keen), ...careful));
  const silver = 1.15 * at(careful, Math.floor(careful.length / 2));
  return { gold: Math.floor(gold / 10) * 10, silver: Math.ceil(silver / 100) * 100 };
}
