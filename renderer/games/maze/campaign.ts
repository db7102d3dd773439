import type { Level } from "./rules/board";
import { readLevel } from "./rules/level-file";
import { worldOf } from "./worlds";

const files = import.meta.glob<string>("../../../assets/levels/*.maze", {
  query: "?raw",
  import: "default",
  eager: true,
});
const texts = new Map(
  Object.entries(files).map(([path, text]) => [path.replace(/^.*\/|\.maze$/g, ""), text]),
);

/** "2-07" is the seventh level of the second world. */
export const levelIds = [...texts.keys()].sort();

export function levelsIn(world: number): string[] {
  return levelIds.filter((id) => worldOf(id) === world);
}

export function campaignLevel(levelId: string): Level {
  const text = texts.get(levelId);
  if (text === undefined) throw new Error(`The campaign has no level “${levelId}”.`);
  return readLevel(text);
}
