import type { Point } from "../engine/drawing/paint";
import type { Direction } from "../engine/rules/direction";
import { toggleMute } from "../engine/sound/audio";
import { keepAwake } from "../engine/system/keep-awake";
import { isBound, noteHeld, sendInput, sendToCapturer } from "./actions";
import { pad } from "./controls";
import { device, hasFocus, notePress } from "./device";
import { confirmFocused, goBack, moveFocus, openMenu } from "./menu-focus";
import { directionButtons, PadReader } from "./pad-reader";

/** A timer rather than animation frames, so that a still screen draws nothing. */
const pollMs = 8;
/** The system does not count a gamepad as input, so the screen is kept awake for this long after a press. */
const awakeMs = 180_000;

const readers = new Map<number, PadReader>();
const inUse = new Set<number>();
const unplugListeners = new Set<(gamepad: number) => void>();
let timer: ReturnType<typeof setInterval> | undefined;
let awake: { release: () => void; timer: ReturnType<typeof setTimeout> } | undefined;

export function listenToGamepads(): void {
  addEventListener("gamepadconnected", () => (timer ??= setInterval(poll, pollMs)));
}

/** Calls the listener when a pad that has been used is unplugged. Returns the function that stops listening. */
export function onUnplugged(listener: (gamepad: number) => void): () => void {
  unplugListeners.add(listener);
  return () => unplugListeners.delete(listener);
}

export function isPluggedIn(gamepad: number): boolean {
  return readers.has(gamepad);
}

/** The left stick that is pushed furthest. */
export function strongestStick(): Point {
  const sticks = hasFocus() ? [...readers.values()].map(({ stick }) => stick) : [];
  return sticks.sort((a, b) => Math.hypot(...b) - Math.hypot(...a))[0] ?? [0, 0];
}

/** A short shake of the pad in the player's hands, from 0 to 1. */
export function shakeGamepad(strength: number): void {
  if (device.peek() !== "gamepad") return;
  const effect = { duration: 50 + 90 * strength, strongMagnitude: strength ** 2, weakMagnitude: strength };
  for (const gamepad of navigator.getGamepads())
    if (gamepad && inUse.has(gamepad.index))
      void gamepad.vibrationActuator?.playEffect("dual-rumble", effect);
}

function poll(): void {
  const gamepads = navigator.getGamepads().filter((gamepad) => gamepad !== null);
  for (const index of readers.keys()) if (!gamepads.some((gamepad) => gamepad.index === index)) unplug(index);
  for (const gamepad of gamepads) {
    const reader = readers.get(gamepad.index) ?? new PadReader();
    const before = reader.pressed;
    readers.set(gamepad.index, reader);
    reader.read(gamepad);
    for (const button of before) if (!reader.pressed.has(button)) sendInput(button, "release", gamepad.index);
    // Every program sees every pad, so a press may be meant for another window.
    for (const button of reader.pressed) if (!before.has(button) && hasFocus()) press(button, gamepad.index);
  }
  if (gamepads.length > 0) return;
  clearInterval(timer);
  timer = undefined;
  allowSleep();
}

function unplug(gamepad: number): void {
  for (const button of readers.get(gamepad)?.pressed ?? []) sendInput(button, "release", gamepad);
  readers.delete(gamepad);
  if (inUse.delete(gamepad)) for (const listener of unplugListeners) listener(gamepad);
}

function allowSleep(): void {
  clearTimeout(awake?.timer);
  awake?.release();
  awake = undefined;
}

function press(button: number, gamepad: number): void {
  notePress("gamepad");
  noteHeld(button, gamepad);
  inUse.add(gamepad);
  clearTimeout(awake?.timer);
  awake = { release: awake?.release ?? keepAwake(), timer: setTimeout(allowSleep, awakeMs) };
  if (sendToCapturer(button)) return;
  const menu = openMenu();
  const direction = directionButtons.indexOf(button);
  const worksMenus = direction >= 0 || button === pad.a || button === pad.b;
  if (isBound(button) && !(menu instanceof HTMLDialogElement) && !(menu && worksMenus))
    sendInput(button, "press", gamepad);
  else if (direction >= 0) moveFocus(direction as Direction);
  else if (button === pad.a) confirmFocused();
  else if (button === pad.b) goBack();
  else if (button === pad.rightStick) toggleMute();
}
