import type { Level } from "./rules/board";
import { readLevel } from "./rules/level-file";

const files = import.meta.glob<string>("../../../assets/levels/*.maze", {
  query: "?raw",
  import: "default",
  eager: true,
});
const texts = new Map(
  Object.entries(files).map(([path, text]) => [path.replace(/^.*\/|\.maze$/g, ""), text]),
);

export const worldNames = ["Meadow", "Marsh", "Quarry", "Windy Hill", "Warren", "Walled Garden"];

/** "2-07" is the seventh level of the second world. */
export const levelIds = [...texts.keys()].sort();

/** Counted from 0. */
export function worldOf(levelId: string): number {
  return Number.parseInt(levelId) - 1;
}

export function levelsIn(world: number): string[] {
  return levelIds.filter((id) => worldOf(id) === world);
}

export function campaignLevel(levelId: string): Level {
  const text = texts.get(levelId);
  if (text === undefined) throw new Error(`The campaign has no level “${levelId}”.`);
  return readLevel(text);
}
