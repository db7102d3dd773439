import { defineControls, pad, pauseAction } from "../../input/controls";
import type { SimonMode } from "./rules/game";

export const controls = defineControls("simon", {
  green: { label: "Green", group: "Pads", keys: ["KeyQ", "Numpad4"], buttons: [pad.a] },
  red: { label: "Red", group: "Pads", keys: ["KeyW", "Numpad5"], buttons: [pad.b] },
  yellow: { label: "Yellow", group: "Pads", keys: ["KeyA", "Numpad1"], buttons: [pad.y] },
  blue: { label: "Blue", group: "Pads", keys: ["KeyS", "Numpad2"], buttons: [pad.x] },
  west: { label: "W button", group: "Circuit board", keys: ["KeyW", "ArrowLeft"], buttons: [pad.x] },
  centre: { label: "C button", group: "Circuit board", keys: ["KeyC", "ArrowDown"], buttons: [pad.a] },
  east: { label: "E button", group: "Circuit board", keys: ["KeyE", "ArrowRight"], buttons: [pad.b] },
  reset: { label: "Reset", group: "Circuit board", keys: ["KeyR"], buttons: [pad.back] },
  pause: pauseAction,
});

/** The action of each pad, by its number. */
export function padActions(mode: SimonMode): (keyof typeof controls.actions)[] {
  return mode === "board" ? ["west", "centre", "east"] : ["green", "red", "yellow", "blue"];
}
