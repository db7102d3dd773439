import { signal } from "@preact/signals";

export type Device = "keyboard" | "mouse" | "touch" | "gamepad";

/** What the player touched last, which decides the controls that are shown. */
export const device = signal<Device>("mouse");

export function followDevice(): void {
  if (matchMedia("(pointer: coarse)").matches) device.value = "touch";
  addEventListener("keydown", () => (device.value = "keyboard"), true);
  addEventListener(
    "pointerdown",
    ({ pointerType }) => (device.value = pointerType === "mouse" ? "mouse" : "touch"),
    true,
  );
}
