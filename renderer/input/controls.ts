import { i18n } from "@lingui/core";
import { settings } from "../engine/settings";
import type { Words } from "../engine/words";

/** Buttons of the standard gamepad layout. The left stick counts as the d-pad. */
export const pad = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  lb: 4,
  rb: 5,
  lt: 6,
  rt: 7,
  back: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

export interface Binding {
  /** KeyboardEvent.code: the key's position, whatever the layout prints on it. */
  keys: string[];
  buttons: number[];
}

export interface Controls<Action extends string = string> {
  id: string;
  /** Actions of different groups are never in use together, so they may share a key. */
  actions: Record<Action, Binding & { label: Words; group?: string }>;
}

export function defineControls<Action extends string>(
  id: string,
  actions: Controls<Action>["actions"],
): Controls<Action> {
  return { id, actions };
}

export function bindingOf<Action extends string>(controls: Controls<Action>, action: Action): Binding {
  return settings.value.bindings[`${controls.id}.${action}`] ?? controls.actions[action];
}

export function actionsFor<Action extends string>(
  controls: Controls<Action>,
  input: string | number,
): Action[] {
  return (Object.keys(controls.actions) as Action[]).filter((action) => {
    const { keys, buttons } = bindingOf(controls, action);
    return typeof input === "string" ? keys.includes(input) : buttons.includes(input);
  });
}

/** Every game has this action, and the game frame handles it. */
export const pauseAction = { label: () => i18n.t("Pause"), keys: ["Escape", "KeyP"], buttons: [pad.start] };

/** The labels of the other actions that share a key or a button with this one. */
export function conflictsOf(controls: Controls, action: string): string[] {
  const { keys, buttons } = bindingOf(controls, action);
  const sharers = new Set([...keys, ...buttons].flatMap((input) => actionsFor(controls, input)));
  const ownGroup = controls.actions[action]?.group;
  return Object.entries(controls.actions)
    .filter(
      ([other, { group }]) =>
        other !== action && sharers.has(other) && (!group || !ownGroup || group === ownGroup),
    )
    .map(([, { label }]) => label());
}
