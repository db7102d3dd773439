import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { sensorWarning } from "../../input/tilt/narration";
import { sensorState } from "../../input/tilt/sensor";
import type { TiltControl } from "../../input/tilt/tilt-control";
import type { Pausable } from "../game/pausing";
import { Button } from "../widgets/button";
import { SpiritLevel } from "../widgets/spirit-level";
import { isCalibrating } from "./calibration-dialog";

interface TiltGaugeProps {
  control: TiltControl;
  attempt: Pausable;
}

/** The spirit level of a game that tilt steers, with the buttons to recentre and calibrate. */
export function TiltGauge({ control, attempt }: TiltGaugeProps): JSX.Element {
  const [hasRotated, setRotated] = useState(false);
  const isHeldAway = control.isHeldAway.value && !attempt.outcome;

  useEffect(() => {
    const onRotate = (): void => setRotated(true);
    screen.orientation.addEventListener("change", onRotate);
    return () => screen.orientation.removeEventListener("change", onRotate);
  }, []);

  const advice = (): string | undefined => {
    if (control.isTooSteep.value) return i18n.t("Too upright to steer. Lower the screen a little.");
    if (isHeldAway) return i18n.t("Level out, or press Recentre to play in this pose.");
    if (hasRotated) return i18n.t("The screen turned. Your system's rotation lock stops that.");
    return sensorWarning(sensorState.value);
  };

  return (
    <div class="sheet tilt">
      <SpiritLevel control={control} />
      <Button primary={isHeldAway} onClick={control.recentre}>
        {i18n.t("Recentre")}
      </Button>
      <p aria-live="polite">{advice()}</p>
      {!attempt.paused.value && (
        <Button class="quiet" onClick={() => (isCalibrating.value = true)}>
          {i18n.t("Wrong way? Calibrate")}
        </Button>
      )}
    </div>
  );
}
