export const worldNames = ["Meadow", "Marsh", "Quarry", "Windy Hill", "Warren", "Walled Garden"];

/** Counted from 0: the level "2-07" is in world 1. */
export function worldOf(levelId: string): number {
  return Number.parseInt(levelId) - 1;
}
