import { i18n } from "@lingui/core";
import { defineControls, pad, pauseAction } from "../../input/controls";
import { recentreAction, tipActions } from "../../levels/tip-actions";

export const controls = defineControls("maze", {
  ...tipActions,
  undo: { label: () => i18n.t("Undo"), keys: ["z", "u", "Backspace"], buttons: [pad.lb] },
  redo: { label: () => i18n.t("Redo"), keys: ["y"], buttons: [pad.rb] },
  restart: { label: () => i18n.t("Restart"), keys: ["r"], buttons: [pad.back] },
  hint: { label: () => i18n.t("Hint"), keys: ["h"], buttons: [pad.y] },
  describe: { label: () => i18n.t("Describe"), keys: ["l"], buttons: [pad.x] },
  recentre: recentreAction,
  pause: pauseAction,
});
