import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import type { GameTilt } from "../../../ui/tilt/use-tilt";
import { Button } from "../../../ui/widgets/button";
import { SpiritLevel } from "../../../ui/widgets/spirit-level";

/** Floats over the course while a run waits for the device to be level. */
export function LevelCall({ tilt: { control, steers } }: { tilt: GameTilt }): JSX.Element | null {
  if (!steers || !control.isWaitingForLevel.value) return null;
  return (
    <div class="sheet call level-call">
      <SpiritLevel control={control} />
      <span aria-hidden="true">{i18n.t("Hold the tablet level to start.")}</span>
      {control.isHeldAway.value && (
        <Button primary onClick={control.recentre}>
          {i18n.t("Recentre")}
        </Button>
      )}
    </div>
  );
}
