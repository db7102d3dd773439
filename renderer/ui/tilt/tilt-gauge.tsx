import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { sensorWarning } from "../../input/tilt/narration";
import { sensorState } from "../../input/tilt/sensor";
import { Button } from "../widgets/button";
import { SpiritLevel } from "../widgets/spirit-level";
import { isCalibrating } from "./calibration-dialog";
import type { GameTilt } from "./use-tilt";

/** What stands in the way of steering, if anything. */
export function adviceOn({ control, hasTurned }: GameTilt): string | undefined {
  if (control.isTooSteep.value) return i18n.t("Too upright to steer. Lower the screen a little.");
  if (hasTurned) return i18n.t("The screen turned. Your system's rotation lock stops that.");
  return sensorWarning(sensorState.value);
}

/** The spirit level of a game that tilt steers, with Recentre, and Calibrate for someone new to it. */
export function TiltGauge({ tilt, isNew }: { tilt: GameTilt; isNew: boolean }): JSX.Element {
  const { control, attempt } = tilt;
  const isHeldAway = control.isHeldAway.value && !attempt.outcome;
  const advice = isHeldAway ? i18n.t("Level out, or press Recentre to play in this pose.") : adviceOn(tilt);
  return (
    <div class="sheet tilt">
      <SpiritLevel control={control} />
      <Button primary={isHeldAway} onClick={control.recentre}>
        {i18n.t("Recentre")}
      </Button>
      <p aria-live="polite">{!attempt.paused.value && advice}</p>
      {isNew && !attempt.paused.value && (
        <Button class="quiet" onClick={() => (isCalibrating.value = true)}>
          {i18n.t("Wrong way? Calibrate")}
        </Button>
      )}
    </div>
  );
}
