import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { muted, toggleMute } from "../../engine/sound/audio";
import { IconButton } from "./button";

export function MuteButton(): JSX.Element {
  return (
    <IconButton
      icon={muted.value ? "silence" : "sound"}
      label={i18n.t("Mute")}
      aria-pressed={muted.value}
      onClick={toggleMute}
    />
  );
}
