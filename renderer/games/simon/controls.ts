import { i18n } from "@lingui/core";
import { defineControls, pad, pauseAction } from "../../input/controls";
import { promptFor } from "../../input/labels";

export const controls = defineControls("simon", {
  green: { label: () => i18n.t("Green"), group: "pads", keys: ["KeyQ", "Numpad4"], buttons: [pad.a] },
  red: { label: () => i18n.t("Red"), group: "pads", keys: ["KeyW", "Numpad5"], buttons: [pad.b] },
  yellow: { label: () => i18n.t("Yellow"), group: "pads", keys: ["KeyA", "Numpad1"], buttons: [pad.y] },
  blue: { label: () => i18n.t("Blue"), group: "pads", keys: ["KeyS", "Numpad2"], buttons: [pad.x] },
  orange: { label: () => i18n.t("Orange"), group: "pads", keys: ["KeyE", "Numpad6"], buttons: [pad.rb] },
  purple: { label: () => i18n.t("Purple"), group: "pads", keys: ["KeyD", "Numpad3"], buttons: [pad.rt] },
  west: { label: () => i18n.t("W button"), group: "board", keys: ["w", "ArrowLeft"], buttons: [pad.x] },
  centre: { label: () => i18n.t("C button"), group: "board", keys: ["c", "ArrowDown"], buttons: [pad.a] },
  east: { label: () => i18n.t("E button"), group: "board", keys: ["e", "ArrowRight"], buttons: [pad.b] },
  reset: { label: () => i18n.t("Reset"), group: "board", keys: ["r"], buttons: [pad.back] },
  pause: pauseAction,
});

/** The circuit board's C button, by the key that is bound to it. */
export function startKey(): string {
  return promptFor(controls, "centre", "C");
}
