import { i18n } from "@lingui/core";
import { settings } from "../engine/players/settings";
import type { Words } from "../engine/text/words";
import { letterOn } from "./layout";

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
  rightStick: 11,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

export interface Binding {
  /** Each is a KeyboardEvent.code, for a key by its position, or a lower-case letter, for the key with that letter on it. */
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

function areUsedTogether(a: { group?: string }, b: { group?: string }): boolean {
  return !a.group || !b.group || a.group === b.group;
}

function chosenBinding<Action extends string>(controls: Controls<Action>, action: Action): Binding {
  return settings.value.bindings[`${controls.id}.${action}`] ?? controls.actions[action];
}

/** Where the keyboard layout puts a shortcut's letter on a steering key, steering wins. */
export function bindingOf<Action extends string>(controls: Controls<Action>, action: Action): Binding {
  const { keys, buttons } = chosenBinding(controls, action);
  const steers = (letter: string): boolean =>
    (Object.keys(controls.actions) as Action[]).some(
      (other) =>
        areUsedTogether(controls.actions[action], controls.actions[other]) &&
        controls.actions[other].keys.some(
          (code) => letterOn(code) === letter && chosenBinding(controls, other).keys.includes(code),
        ),
    );
  return { keys: keys.filter((key) => key.length > 1 || !steers(key)), buttons };
}

function isSameKey(a: string, b: string): boolean {
  return a === b || a === letterOn(b) || b === letterOn(a);
}

export function actionsFor<Action extends string>(
  controls: Controls<Action>,
  input: string | number,
): Action[] {
  return (Object.keys(controls.actions) as Action[]).filter((action) => {
    const { keys, buttons } = bindingOf(controls, action);
    return typeof input === "string" ? keys.some((key) => isSameKey(key, input)) : buttons.includes(input);
  });
}

/** Every game has this action, and the game frame handles it. */
export const pauseAction = { label: () => i18n.t("Pause"), keys: ["Escape", "p"], buttons: [pad.start] };

/** The labels of the other actions that share a key or a button with this one. */
export function conflictsOf(controls: Controls, action: string): string[] {
  const { keys, buttons } = bindingOf(controls, action);
  const sharers = new Set([...keys, ...buttons].flatMap((input) => actionsFor(controls, input)));
  const own = controls.actions[action] ?? {};
  return Object.entries(controls.actions)
    .filter(([other, its]) => other !== action && sharers.has(other) && areUsedTogether(own, its))
    .map(([, { label }]) => label());
}
