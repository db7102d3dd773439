import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { version } from "../../../package.json";
import { settings } from "../../engine/players/settings";
import type { Direction } from "../../engine/rules/direction";
import { screenOrientation } from "../../engine/system/screen-orientation";
import { directionName, sentences } from "../../engine/text/words";
import { host } from "../../host/host";
import { coarseWarning, describeQuality, describeSensor, sensorWarning } from "../../input/tilt/narration";
import { calibrations } from "../../input/tilt/saves";
import { lastReading, sensorQuality, sensorState } from "../../input/tilt/sensor";
import { isTooCoarse } from "../../input/tilt/sensor-meter";
import { TiltSteering } from "../../input/tilt/steering";
import { isCalibrating } from "../../ui/tilt/calibration-dialog";
import { RotationChoice } from "../../ui/tilt/rotation-lock";
import { Button } from "../../ui/widgets/button";
import { CopyButton } from "../../ui/widgets/copy-button";
import { SpiritLevel } from "../../ui/widgets/spirit-level";
import { Setting } from "./setting";

async function sensorReport(): Promise<string> {
  const { tiltIn, tiltThreshold } = settings.value;
  const page = {
    version,
    state: sensorState.value,
    quality: sensorQuality.value ?? "not measured",
    downhill: lastReading,
    screenAngle: screenOrientation().angle,
    tiltIn,
    tiltThreshold,
    calibrations: calibrations.value,
  };
  return `Tiltcade sensor report\n${JSON.stringify(page)}\n${await host.request("sensorReport", undefined)}`;
}

/** Not read out, since the figures change as the device moves. */
function Quality(): JSX.Element {
  const quality = sensorQuality.value;
  return (
    <p class="muted" aria-live="off">
      {sentences(describeQuality(quality), quality && isTooCoarse(quality) && coarseWarning())}
    </p>
  );
}

export function TiltSettings(): JSX.Element {
  const [lastMove, setLastMove] = useState<Direction>();

  const steering = useMemo(() => new TiltSteering(setLastMove), []);
  const sensor = sensorState.value;
  const isReady = sensor.kind === "ready";
  useEffect(() => (isCalibrating.value ? undefined : steering.start()), [isCalibrating.value]);

  useEffect(() => setLastMove(undefined), [isCalibrating.value]);

  const warning = isReady && sensorWarning(sensor);
  const advice = steering.isTooSteep.value
    ? i18n.t("Too upright to steer. Lower the screen a little.")
    : steering.isHeldAway.value
      ? i18n.t("Level out, or press Recentre to play in this pose.")
      : i18n.t("Tip the device until the bead crosses the dashed line.");
  return (
    <div class="sheet stack">
      <div class="tilt-test">
        <SpiritLevel control={steering} />
        <div class="stack" aria-live="polite">
          <h2>{describeSensor(sensor)}</h2>
          {isReady && <Quality />}
          {warning && <p class="problem-text">{warning}</p>}
          <p class="muted">{isReady ? advice : i18n.t("Keys, touch, mouse and gamepad work without it.")}</p>
          {isReady && lastMove !== undefined && (
            <p>{i18n.t("Last move: {direction}", { direction: directionName(lastMove) })}</p>
          )}
        </div>
      </div>
      <Setting
        name="tiltThreshold"
        label={i18n.t("Sensitivity")}
        options={[
          [4, i18n.t("High, 4°")],
          [5, i18n.t("Normal, 5°")],
          [8, i18n.t("Low, 8°")],
          [12, i18n.t("Lowest, 12°")],
        ]}
      />
      <RotationChoice />
      <div class="pairs">
        <Button icon="target" disabled={!isReady} onClick={steering.recentre}>
          {i18n.t("Recentre")}
        </Button>
        <Button icon="tilt" disabled={!isReady} onClick={() => (isCalibrating.value = true)}>
          {i18n.t("Calibrate")}
        </Button>
        <Button
          icon="undo"
          disabled={Object.keys(calibrations.value).length === 0}
          onClick={() => calibrations.set({})}
        >
          {i18n.t("Forget calibration")}
        </Button>
        <CopyButton label={i18n.t("Copy sensor report")} text={sensorReport} />
      </div>
    </div>
  );
}
