import { i18n } from "@lingui/core";
import { defineControls, pad, pauseAction } from "../../input/controls";
import { recentreAction, tipActions } from "../../levels/tip-actions";

export const controls = defineControls("roll", {
  ...tipActions,
  retry: { label: () => i18n.t("Retry"), keys: ["r", "Backspace"], buttons: [pad.y, pad.back] },
  recentre: recentreAction,
  pause: pauseAction,
});
