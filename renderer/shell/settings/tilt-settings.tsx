import { i18n } from "@lingui/core";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { version } from "../../../package.json";
import type { Direction } from "../../engine/direction";
import { settings } from "../../engine/settings";
import { directionName } from "../../engine/words";
import { host } from "../../host/host";
import { isSquare, uncalibrated } from "../../input/tilt/calibration";
import { describeSensor, sensorWarning } from "../../input/tilt/narration";
import { calibrations } from "../../input/tilt/saves";
import { lastReading, sensorState } from "../../input/tilt/sensor";
import { TiltSteering } from "../../input/tilt/steering";
import { Button } from "../../ui/widgets/button";
import { CopyButton } from "../../ui/widgets/copy-button";
import { Dialog } from "../../ui/widgets/dialog";
import { Icon } from "../../ui/widgets/icon";
import { SpiritLevel } from "../../ui/widgets/spirit-level";
import { Setting } from "./comfort-settings";

async function sensorReport(): Promise<string> {
  const { tilt, tiltThreshold } = settings.value;
  const page = {
    version,
    state: sensorState.value,
    downhill: lastReading,
    screenAngle: screen.orientation.angle,
    tilt,
    tiltThreshold,
    calibrations: calibrations.value,
  };
  return `Tiltcade sensor report\n${JSON.stringify(page)}\n${await host.request("sensorReport", undefined)}`;
}

export function TiltSettings(): JSX.Element {
  const [lastMove, setLastMove] = useState<Direction>();
  const [isCalibrating, setCalibrating] = useState(false);
  const steering = useMemo(() => new TiltSteering(setLastMove), []);
  const isOff = settings.value.tilt === "off";
  const sensor = sensorState.value;
  const isReady = !isOff && sensor.kind === "ready";
  useEffect(() => (isOff ? undefined : steering.start()), [isOff]);

  const finishCalibrating = (): void => {
    setCalibrating(false);
    setLastMove(undefined);
  };
  const warning = isReady && sensorWarning(sensor);
  const advice = steering.isTooSteep.value
    ? i18n.t("Too upright to steer. Lower the screen a little.")
    : i18n.t("Tip the device until the bead crosses the dashed line.");
  return (
    <div class="sheet stack">
      <div class="tilt-test">
        <SpiritLevel steering={steering} />
        <div class="stack" aria-live="polite">
          <h2>{isOff ? i18n.t("Tilt is off.") : describeSensor(sensor)}</h2>
          {warning && <p class="problem-text">{warning}</p>}
          <p class="muted">{isReady ? advice : i18n.t("Keys, touch, mouse and gamepad work without it.")}</p>
          {isReady && lastMove !== undefined && (
            <p>{i18n.t("Last move: {direction}", { direction: directionName(lastMove) })}</p>
          )}
        </div>
      </div>
      <Setting
        name="tilt"
        label={i18n.t("Tilt")}
        options={[
          ["on", i18n.t("On")],
          ["off", i18n.t("Off")],
          ["ask", i18n.t("Ask in the maze")],
        ]}
      />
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
      <div class="pairs">
        <Button icon="target" disabled={!isReady} onClick={steering.recentre}>
          {i18n.t("Recentre")}
        </Button>
        <Button icon="tilt" disabled={!isReady} onClick={() => setCalibrating(true)}>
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
      {isCalibrating && <CalibrationDialog onClose={finishCalibrating} />}
    </div>
  );
}

function CalibrationDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const right = useSignal<Direction | undefined>(undefined);
  useLayoutEffect(() => {
    const onTip = (direction: Direction): void => {
      if (right.value === undefined) {
        right.value = direction;
      } else if (isSquare({ right: right.value, down: direction })) {
        calibrations.patch({ [screen.orientation.angle]: { right: right.value, down: direction } });
        onClose();
      }
    };
    // Both steps must be taken at one screen angle.
    screen.orientation.addEventListener("change", onClose);
    const stop = new TiltSteering(onTip, () => uncalibrated).start();
    return () => {
      screen.orientation.removeEventListener("change", onClose);
      stop();
    };
  }, []);
  return (
    <Dialog
      title={i18n.t("Calibrate: step {step} of 2", { step: right.value === undefined ? 1 : 2 })}
      onClose={onClose}
    >
      <p class="prompt" aria-live="polite">
        <Icon name={right.value === undefined ? "right" : "down"} />
        {right.value === undefined
          ? i18n.t("Tip right: lower the right edge.")
          : i18n.t("Level out, then tip towards you: lower the near edge.")}
      </p>
    </Dialog>
  );
}
