import { i18n } from "@lingui/core";
import { pad } from "../input/controls";

/** The controls that the games steered by tipping have in common. */
export const tipActions = {
  up: { label: () => i18n.t("Up"), keys: ["ArrowUp", "KeyW"], buttons: [pad.up] },
  left: { label: () => i18n.t("Left"), keys: ["ArrowLeft", "KeyA"], buttons: [pad.left] },
  down: { label: () => i18n.t("Down"), keys: ["ArrowDown", "KeyS"], buttons: [pad.down] },
  right: { label: () => i18n.t("Right"), keys: ["ArrowRight", "KeyD"], buttons: [pad.right] },
};

export const recentreAction = { label: () => i18n.t("Recentre"), keys: ["c"], buttons: [pad.lt] };
