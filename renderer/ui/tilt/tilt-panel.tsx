import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { settings } from "../../engine/players/settings";
import { sentences } from "../../engine/text/words";
import { describeSensor } from "../../input/tilt/narration";
import { sensorState } from "../../input/tilt/sensor";
import { Button } from "../widgets/button";
import { TiltGauge } from "./tilt-gauge";
import type { GameTilt } from "./use-tilt";

interface TiltPanelProps {
  tilt: GameTilt;
  /** How to play without a sensor, as a sentence. */
  otherwise: string;
  /** Whether the player has yet to get anywhere, perhaps because the sensor is mirrored. */
  isNew: boolean;
}

/** Offers tilt when a sensor reports, and shows the spirit level while it steers. */
export function TiltPanel({ tilt, otherwise, isNew }: TiltPanelProps): JSX.Element | null {
  const { toldNoSensor } = settings.value;
  const sensor = sensorState.value;
  const [wasTold] = useState(toldNoSensor);
  const { choice, choose } = tilt;

  useEffect(() => {
    if (sensor.kind === "none" && !toldNoSensor) settings.patch({ toldNoSensor: true });
  }, [sensor]);

  if (tilt.steers) return <TiltGauge tilt={tilt} isNew={isNew} />;
  // The Pause card has the choice.
  if (choice === false || sensor.kind === "searching" || tilt.attempt.paused.value) return null;
  if (sensor.kind !== "ready") {
    return sensor.kind === "none" && wasTold && !choice ? null : (
      <p class="sheet tilt" aria-live="polite">
        {sentences(describeSensor(sensor), otherwise)}
      </p>
    );
  }
  return (
    <div class="sheet tilt">
      <Button primary={!choice} icon="tilt" onClick={() => choose(true)}>
        {i18n.t("Use tilt")}
      </Button>
      {!choice && <Button onClick={() => choose(false)}>{i18n.t("No thanks")}</Button>}
    </div>
  );
}
