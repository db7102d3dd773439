import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { settings } from "../../engine/players/settings";
import { describeSensor } from "../../input/tilt/narration";
import { sensorState } from "../../input/tilt/sensor";
import { Button } from "../widgets/button";
import { Stepper } from "../widgets/choice";
import { isCalibrating } from "./calibration-dialog";
import { adviceOn } from "./tilt-gauge";
import type { GameTilt } from "./use-tilt";

/** For the Pause card: whether this game is steered by tilt. */
export function TiltChoice({ tilt }: { tilt: GameTilt }): JSX.Element | null {
  const sensor = sensorState.value;
  const { choice, choose, attempt, control, isPossible = true } = tilt;
  if (!attempt.paused.value || !isPossible) return null;
  // The sensor is not read once tilt is off, nor known at once when it is turned on again.
  const hasChosen = tilt.gameId in settings.value.tiltIn;
  if (!hasChosen && sensor.kind !== "ready" && sensor.kind !== "trouble") return null;

  const isOn = choice === true && control.stance.value !== "aside";
  const remark = isOn && (sensor.kind === "ready" ? adviceOn(tilt) : describeSensor(sensor));
  return (
    <>
      <div class="pairs">
        <Stepper
          label={i18n.t("Tilt")}
          options={[
            [true, i18n.t("On")],
            [false, i18n.t("Off")],
          ]}
          value={isOn}
          onChange={choose}
        />
        {isOn && sensor.kind === "ready" && (
          <Button onClick={() => (isCalibrating.value = true)}>{i18n.t("Wrong way? Calibrate")}</Button>
        )}
      </div>
      {remark && <p class="muted">{remark}</p>}
    </>
  );
}
