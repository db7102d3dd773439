import { i18n } from "@lingui/core";
import { at } from "../../engine/rules/lists";
import type { Level } from "../../levels/board/board";
import { readLevel } from "../../levels/files/level-file";
import { mazeFormat } from "./level-format";
import { challengeOf, type MazeSetup } from "./rules/setup";
import { progress } from "./saves";
import { trailOf, worldOf, worldOrder } from "./worlds";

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
  if (text === undefined) throw new Error(i18n.t("The campaign has no level “{levelId}”.", { levelId }));
  return readLevel(text, [mazeFormat]);
}

export function campaignSetup(levelId: string): MazeSetup {
  const level = campaignLevel(levelId);
  return { ...challengeOf(level), name: level.name ?? levelId, mode: "campaign", levelId };
}

const journey = worldOrder.flatMap(trailOf);
/** Every level, with each side path where it leaves its trail. */
const inOrder = worldOrder.flatMap(levelsIn);

/** On the trail, and after that on the side paths. */
export function firstUnsolved(): string {
  return [...journey, ...inOrder].find((id) => !progress.value[id]) ?? at(levelIds, 0);
}

/** The trail is followed in order, and a side path leads back to where it is still unsolved. */
export function nextOnTrail(levelId: string): string {
  const isOnTrail = journey.includes(levelId);
  const later = inOrder.slice(inOrder.indexOf(levelId) + 1);
  return later.find((id) => journey.includes(id) && (isOnTrail || !progress.value[id])) ?? firstUnsolved();
}
