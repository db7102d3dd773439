import { i18n } from "@lingui/core";
import { defineControls, pad } from "../../input/controls";

export const editorControls = defineControls("editor", {
  up: { label: () => i18n.t("Up"), keys: ["ArrowUp"], buttons: [pad.up] },
  left: { label: () => i18n.t("Left"), keys: ["ArrowLeft"], buttons: [pad.left] },
  down: { label: () => i18n.t("Down"), keys: ["ArrowDown"], buttons: [pad.down] },
  right: { label: () => i18n.t("Right"), keys: ["ArrowRight"], buttons: [pad.right] },
  paint: { label: () => i18n.t("Paint"), keys: ["Space", "Enter"], buttons: [pad.a] },
  erase: { label: () => i18n.t("Erase"), keys: ["Backspace", "Delete"], buttons: [pad.x] },
  previous: { label: () => i18n.t("Previous tile"), keys: ["KeyQ"], buttons: [pad.lb] },
  next: { label: () => i18n.t("Next tile"), keys: ["KeyE"], buttons: [pad.rb] },
  undo: { label: () => i18n.t("Undo"), keys: ["z"], buttons: [pad.lt] },
  redo: { label: () => i18n.t("Redo"), keys: ["y"], buttons: [pad.rt] },
  zoomIn: { label: () => i18n.t("Zoom in"), keys: ["Equal", "NumpadAdd"], buttons: [] },
  zoomOut: { label: () => i18n.t("Zoom out"), keys: ["Minus", "NumpadSubtract"], buttons: [] },
  buttons: { label: () => i18n.t("Board or buttons"), keys: [], buttons: [pad.start] },
});
