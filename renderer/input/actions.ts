import { actionsFor, type Controls } from "./controls";

export interface ActionListener<Action extends string> {
  /** `gamepad` is the index of the gamepad that sent it, if one did. */
  press(action: Action, gamepad?: number): void;
  /** Its key or button was already down when the game began or was resumed. */
  hold?(action: Action, gamepad?: number): void;
  release?(action: Action, gamepad?: number): void;
}

let active: { controls: Controls; listener: ActionListener<string> } | undefined;

/** Sends keys and buttons to one screen. Returns the function that stops it. */
export function listenForActions<Action extends string>(
  controls: Controls<Action>,
  listener: ActionListener<Action>,
): () => void {
  const own = (active = { controls, listener });
  return () => {
    if (active === own) active = undefined;
  };
}

export function isBound(input: string | number): boolean {
  return active !== undefined && actionsFor(active.controls, input).length > 0;
}

/** Turns a key's code or a gamepad's button into the screen's action. */
export function sendInput(
  input: string | number,
  phase: keyof ActionListener<string>,
  gamepad?: number,
): void {
  if (phase === "release") held.delete([input, gamepad].join());
  const { controls, listener } = active ?? {};
  for (const action of controls ? actionsFor(controls, input) : []) listener?.[phase]?.(action, gamepad);
}

/** Every key and button that is down, whichever screen or menu took its press. */
const held = new Map<string, { input: string | number; gamepad?: number }>();

export function noteHeld(input: string | number, gamepad?: number): void {
  held.set([input, gamepad].join(), { input, gamepad });
}

/** A key that is let go in another window never reports it. */
export function forgetHeld(): void {
  held.clear();
}

export function sendHeldInputs(): void {
  for (const { input, gamepad } of held.values()) sendInput(input, "hold", gamepad);
}

/** For a shortcut that is the same in every program. Returns whether the screen has such an action. */
export function sendAction(action: string): boolean {
  if (!active || !(action in active.controls.actions)) return false;
  active.listener.press(action);
  return true;
}

let capturer: ((input: string | number) => void) | undefined;

/** Takes every key and button away from the screen, for rebinding. Returns the function that gives them back. */
export function captureInput(take: (input: string | number) => void): () => void {
  capturer = take;
  return () => (capturer = undefined);
}

/** Passes an input to the `captureInput` listener. Returns whether there is one. */
export function sendToCapturer(input: string | number): boolean {
  const take = capturer;
  take?.(input);
  return take !== undefined;
}
