import { i18n } from "@lingui/core";
import { defineControls, pad, pauseAction } from "../../input/controls";

export const controls = defineControls("maze", {
  up: { label: () => i18n.t("Up"), keys: ["ArrowUp", "KeyW"], buttons: [pad.up] },
  left: { label: () => i18n.t("Left"), keys: ["ArrowLeft", "KeyA"], buttons: [pad.left] },
  down: { label: () => i18n.t("Down"), keys: ["ArrowDown", "KeyS"], buttons: [pad.down] },
  right: { label: () => i18n.t("Right"), keys: ["ArrowRight", "KeyD"], buttons: [pad.right] },
  undo: { label: () => i18n.t("Undo"), keys: ["z", "u", "Backspace"], buttons: [pad.lb] },
  redo: { label: () => i18n.t("Redo"), keys: ["y"], buttons: [pad.rb] },
  restart: { label: () => i18n.t("Restart"), keys: ["r"], buttons: [pad.back] },
  hint: { label: () => i18n.t("Hint"), keys: ["h"], buttons: [pad.y] },
  describe: { label: () => i18n.t("Describe"), keys: ["l"], buttons: [pad.x] },
  recentre: { label: () => i18n.t("Recentre"), keys: ["c"], buttons: [pad.lt] },
  pause: pauseAction,
});
