import { useEffect } from "preact/hooks";
import type { Purpose } from "../../../engine/attempts/purpose";
import { wayBack } from "../../../levels/way-back";
import type { Game } from "../../../ui/game/contract";
import { recallInTab, rememberInTab } from "../../../ui/tab-memory";
import type { RollSetup } from "../rules/game";

export const paths = {
  start: "/maze/roll",
  map: "/maze/roll/map",
  plain: "/maze/roll/plain",
  cup: "/maze/roll/cup",
  scene: (place: number) => `/maze/roll/scene-${place + 1}`,
};

const menuKey = "roll menu";

/** Makes this screen the one that a course leads back to. */
export function useAsMenu(path: string): void {
  useEffect(() => rememberInTab(menuKey, path), [path]);
}

/** Asked as a menu opens: whether it is being come back to from a course. */
export const isReturningTo = (path: string): boolean => recallInTab(menuKey) === path;

export function wayOut(
  game: Game,
  played: { setup: RollSetup; purpose: Purpose },
): ReturnType<typeof wayBack> {
  const back = wayBack(game, played);
  if (played.setup.turn) return { path: paths.cup };
  if (played.setup.mode !== "course" || back.label !== undefined) return back;
  return { path: recallInTab(menuKey) ?? back.path };
}
