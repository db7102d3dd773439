import { i18n } from "@lingui/core";
import { directionNamed } from "../../engine/direction";
import { directionName } from "../../engine/words";
import { type Controls, defineControls, pad, pauseAction } from "../../input/controls";

export const riderActions = ["up", "left", "down", "right", "boost", "fire"] as const;
export type RiderAction = (typeof riderActions)[number];

export function actionName(action: RiderAction): string {
  const direction = directionNamed(action);
  if (direction !== undefined) return directionName(direction);
  return action === "boost" ? i18n.t("Boost") : i18n.t("Fire");
}

const keySets = [
  ["KeyW", "KeyA", "KeyS", "KeyD", "KeyQ", "KeyE"],
  ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", "Comma", "Period"],
  ["KeyI", "KeyJ", "KeyK", "KeyL", "KeyU", "KeyO"],
  ["Numpad8", "Numpad4", "Numpad5", "Numpad6", "Numpad7", "Numpad9"],
];
const buttons = [[pad.up], [pad.left], [pad.down], [pad.right], [pad.a, pad.lt], [pad.x, pad.b, pad.rt]];

/** "up-0" is the first person's. Every gamepad sends the first person's actions, for the seat that it has taken. */
const actions = keySets.flatMap((keys, person) =>
  riderActions.map((action, index) => [
    `${action}-${person}`,
    {
      label: () => i18n.t("Person {person}: {action}", { person: person + 1, action: actionName(action) }),
      keys: keys.slice(index, index + 1),
      buttons: person === 0 ? buttons[index] : [],
    },
  ]),
);

export const controls: Controls = defineControls("cycles", {
  ...Object.fromEntries(actions),
  seat: { label: () => i18n.t("Change seat"), keys: [], buttons: [pad.y] },
  pause: pauseAction,
});
