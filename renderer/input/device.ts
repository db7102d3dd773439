import { signal } from "@preact/signals";
import { activityCount } from "../engine/sound/audio";

export type Device = "keyboard" | "mouse" | "touch" | "gamepad";

/** What the player touched last, which decides the controls that are shown. */
export const device = signal<Device>("mouse");

/** The latest press on any device, and how many there have been. */
export const presses = { count: 0, lastAtMs: -Infinity };

let isAway = false;

export function hasFocus(): boolean {
  return !isAway && document.hasFocus();
}

export function notePress(on: Device): void {
  device.value = on;
  presses.count++;
  activityCount.value++;
  presses.lastAtMs = performance.now();
  isAway = false;
}

export function followDevice(): void {
  if (matchMedia("(pointer: coarse)").matches) device.value = "touch";
  addEventListener("keydown", () => notePress("keyboard"), true);
  addEventListener(
    "pointerdown",
    ({ pointerType }) => notePress(pointerType === "mouse" ? "mouse" : "touch"),
    true,
  );
  addEventListener("blur", () => (isAway = true));
  addEventListener("focus", () => (isAway = false));
}
