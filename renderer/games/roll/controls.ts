import { i18n } from "@lingui/core";
import { defineControls, pad, pauseAction } from "../../input/controls";
import { controls as mazeControls } from "../maze/controls";

const { up, left, down, right, recentre } = mazeControls.actions;

export const controls = defineControls("roll", {
  up,
  left,
  down,
  right,
  retry: { label: () => i18n.t("Retry"), keys: ["r", "Backspace"], buttons: [pad.y, pad.back] },
  recentre,
  pause: pauseAction,
});
