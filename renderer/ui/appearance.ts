import { effect } from "@preact/signals";
import { palette, reducedMotion, settings } from "../engine/players/settings";
import { device } from "../input/device";

/** Hands the player's preferences to the style sheets. */
export function applyAppearance(): void {
  const { dataset, style } = document.documentElement;
  effect(() => {
    dataset.palette = palette.value;
    dataset.motion = reducedMotion.value ? "reduced" : "full";
    style.setProperty("--text-scale", String(settings.value.textScale));
  });
  effect(() => void (dataset.device = device.value));
}

export function blockBrowserGestures(): void {
  addEventListener("contextmenu", (event) => {
    if (!(event.target as Element).closest("input, textarea")) event.preventDefault();
  });
  // A touchpad's pinch arrives as a wheel event with Ctrl.
  addEventListener("wheel", (event) => event.ctrlKey && event.preventDefault(), { passive: false });
}
