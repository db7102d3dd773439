import { i18n } from "@lingui/core";
import { at, range } from "../../engine/rules/lists";
import { hash } from "../../engine/rules/random";
import type { MazeSetup } from "./rules/setup";

export function worldNames(): string[] {
  return [
    i18n.t("Meadow"),
    i18n.t("Marsh"),
    i18n.t("Quarry"),
    i18n.t("Windy Hill"),
    i18n.t("Warren"),
    i18n.t("Walled Garden"),
    i18n.t("Orchard"),
    i18n.t("Twin Birches"),
    i18n.t("Winter Wood"),
  ];
}

/** The order of the journey, which comes early to apples and twins. A world's number, in IDs and saves, never changes. */
export const worldOrder = [0, 6, 7, 1, 2, 3, 4, 5, 8];

/** Counted from 0: the level "2-07" is in world 1. */
export function worldOf(levelId: string): number {
  return Number.parseInt(levelId) - 1;
}

/** By number within each world. The last is its finale, and every other level lies on a side path. */
const trails = [
  [1, 2, 3, 4, 5, 6, 9, 16],
  [1, 3, 4, 5, 6, 9, 10, 16],
  [1, 2, 4, 7, 8, 9, 10, 16],
  [1, 2, 3, 4, 5, 6, 8, 16],
  [1, 2, 3, 4, 5, 6, 7, 16],
  [1, 2, 3, 4, 5, 6, 7, 16],
  [1, 2, 3, 5, 7, 9, 10, 12],
  [1, 2, 3, 4, 7, 9, 10, 12],
  [1, 2, 3, 4, 5, 7, 8, 12],
];

const idOf = (world: number, number: number): string => `${world + 1}-${String(number).padStart(2, "0")}`;

export function trailOf(world: number): string[] {
  return at(trails, world).map((number) => idOf(world, number));
}

/** A world's finale has its highest number. */
export function levelCountOf(world: number): number {
  return Math.max(...at(trails, world));
}

/** The number that a player sees: 1 to 8 along the trail, and then on along the side path. */
export function stopNumberOf(levelId: string): number {
  const world = worldOf(levelId);
  const all = range(levelCountOf(world)).map((index) => idOf(world, index + 1));
  return [...new Set([...trailOf(world), ...all])].indexOf(levelId) + 1;
}

export function isFinale(levelId: string): boolean {
  return trailOf(worldOf(levelId)).at(-1) === levelId;
}

const firstRelease = { worlds: 6, levelsEach: 15 };

/** A trail is finished at its finale. Whoever solved a world before it had one has finished it too. */
export function isFinished(world: number, solved: Record<string, unknown>): boolean {
  const isSolved = (number: number): boolean => idOf(world, number) in solved;
  if (isSolved(levelCountOf(world))) return true;
  return world < firstRelease.worlds && range(firstRelease.levelsEach).every((index) => isSolved(index + 1));
}

/** The world whose look a level has. An own level's follows its name, so that editing never changes it. */
export function worldFor(setup: MazeSetup): number {
  if (setup.mode === "campaign") return worldOf(setup.levelId);
  return (hash(setup.mode === "board" ? setup.name : setup.board.tiles) >>> 0) % worldNames().length;
}
