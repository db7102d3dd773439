import { i18n } from "@lingui/core";
import { directionNamed } from "../../engine/rules/direction";
import { at } from "../../engine/rules/lists";
import { directionName } from "../../engine/text/words";
import { type Controls, defineControls, pad, pauseAction } from "../../input/controls";
import { options } from "./saves";

const riderActions = ["up", "left", "down", "right", "boost", "fire"] as const;
/** Steering by two buttons, as the rider sees it. */
const turnActions = ["turnLeft", "turnRight"] as const;
export type RiderAction = (typeof riderActions)[number] | (typeof turnActions)[number];

export function actionName(action: RiderAction): string {
  const direction = directionNamed(action);
  if (direction !== undefined) return directionName(direction);
  return i18n.t("{action, select, boost {Boost} fire {Fire} turnLeft {Turn left} other {Turn right}}", {
    action,
  });
}

export function riderName(seat: number): string {
  return at([i18n.t("Cyan"), i18n.t("Orange"), i18n.t("Pink"), i18n.t("Lime")], seat);
}

const keySets = [
  ["KeyW", "KeyA", "KeyS", "KeyD", "KeyQ", "KeyE"],
  ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", "Comma", "Period"],
  ["KeyI", "KeyJ", "KeyK", "KeyL", "KeyU", "KeyO"],
  ["Numpad8", "Numpad4", "Numpad5", "Numpad6", "Numpad7", "Numpad9"],
];
/** Turn left, turn right, boost and fire. Four people fit on a laptop. */
const twoKeySets = [
  ["KeyA", "KeyS", "KeyQ", "KeyW"],
  ["ArrowLeft", "ArrowRight", "Comma", "Period"],
  ["KeyV", "KeyB", "KeyF", "KeyG"],
  ["KeyK", "KeyL", "KeyI", "KeyO"],
];
const buttons = [[pad.up], [pad.left], [pad.down], [pad.right], [pad.a, pad.lt], [pad.x, pad.b, pad.rt]];

/** "up-0" is the first seat's. Every gamepad sends the first seat's actions, for the seat that it has taken. */
const actions = keySets.flatMap((keys, seat) =>
  riderActions.map((action, index) => [
    `${action}-${seat}`,
    {
      label: () => i18n.t("Person {person}: {action}", { person: seat + 1, action: actionName(action) }),
      group: "directions",
      keys: keys.slice(index, index + 1),
      buttons: seat === 0 ? buttons[index] : [],
    },
  ]),
);

const twoKeyActions = twoKeySets.flatMap((keys, seat) =>
  ([...turnActions, "boost", "fire"] as const).map((action, index) => [
    `${action}-${seat}-two`,
    {
      label: () =>
        i18n.t("Person {person}, two keys: {action}", { person: seat + 1, action: actionName(action) }),
      group: "two keys",
      keys: keys.slice(index, index + 1),
      buttons: [],
    },
  ]),
);

export const controls: Controls = defineControls("cycles", {
  ...Object.fromEntries([...actions, ...twoKeyActions]),
  seat: { label: () => i18n.t("Change seat"), keys: [], buttons: [pad.y] },
  pause: pauseAction,
});

/** The names of a seat's actions, in the way of steering that is chosen. */
export function actionsOfSeat(
  seat: number,
  isGamepad = false,
): { steer: string[]; boost: string; fire: string } {
  const isTwoKeys = options.value.twoKeys && !isGamepad;
  const name = (action: string): string => `${action}-${isGamepad ? 0 : seat}${isTwoKeys ? "-two" : ""}`;
  return {
    steer: (isTwoKeys ? turnActions : riderActions.slice(0, 4)).map(name),
    boost: name("boost"),
    fire: name("fire"),
  };
}

/** Undefined for an action of the way of steering that is not chosen. */
export function readAction(
  name: string,
  isGamepad: boolean,
): { action: RiderAction; keySet: number } | undefined {
  const [action, keySet, scheme] = name.split("-");
  const isChosen = (scheme !== undefined) === (options.value.twoKeys && !isGamepad);
  return keySet !== undefined && isChosen
    ? { action: action as RiderAction, keySet: Number(keySet) }
    : undefined;
}
