import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { version } from "../../../package.json";
import { type Direction, directionNames } from "../../engine/direction";
import { settings } from "../../engine/settings";
import { host } from "../../host/host";
import { isSquare, uncalibrated } from "../../input/tilt/calibration";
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
  const source =
    sensor.kind === "ready"
      ? `Source: ${sensor.source}`
      : sensor.kind === "searching"
        ? "Looking for a sensor…"
        : sensor.reason;
  const advice = steering.isTooSteep.value
    ? "Too upright to steer. Lower the screen a little."
    : "Tip the device until the bead crosses the dashed line.";
  return (
    <div class="sheet stack">
      <div class="tilt-test">
        <SpiritLevel steering={steering} />
        <div class="stack" aria-live="polite">
          <h2>{isOff ? "Tilt is off." : source}</h2>
          {isReady && sensor.warning && <p class="problem-text">{sensor.warning}</p>}
          <p class="muted">{isReady ? advice : "Keys, touch, mouse and gamepad work without it."}</p>
          {isReady && lastMove !== undefined && <p>Last move: {directionNames[lastMove]}</p>}
        </div>
      </div>
      <Setting
        name="tilt"
        label="Tilt"
        options={[
          ["on", "On"],
          ["off", "Off"],
          ["ask", "Ask in the maze"],
        ]}
      />
      <Setting
        name="tiltThreshold"
        label="Sensitivity"
        options={[
          [4, "High, 4°"],
          [5, "Normal, 5°"],
          [8, "Low, 8°"],
          [12, "Lowest, 12°"],
        ]}
      />
      <div class="pairs">
        <Button icon="target" disabled={!isReady} onClick={steering.recentre}>
          Recentre
        </Button>
        <Button icon="tilt" disabled={!isReady} onClick={() => setCalibrating(true)}>
          Calibrate
        </Button>
        <Button
          icon="undo"
          disabled={Object.keys(calibrations.value).length === 0}
          onClick={() => calibrations.set({})}
        >
          Forget calibration
        </Button>
        <CopyButton label="Copy sensor report" text={sensorReport} />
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
    <Dialog title={`Calibrate: step ${right.value === undefined ? 1 : 2} of 2`} onClose={onClose}>
      <p class="prompt" aria-live="polite">
        <Icon name={right.value === undefined ? "right" : "down"} />
        {right.value === undefined
          ? "Tip right: lower the right edge."
          : "Level out, then tip towards you: lower the near edge."}
      </p>
    </Dialog>
  );
}
