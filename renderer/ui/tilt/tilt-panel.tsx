import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { settings } from "../../engine/players/settings";
import { sentences } from "../../engine/text/words";
import { describeSensor } from "../../input/tilt/narration";
import { sensorState } from "../../input/tilt/sensor";
import type { TiltControl } from "../../input/tilt/tilt-control";
import type { Pausable } from "../game/pausing";
import { Button } from "../widgets/button";
import { TiltGauge } from "./tilt-gauge";
import { useTilt } from "./use-tilt";

interface TiltPanelProps {
  control: TiltControl;
  attempt: Pausable;
  timed?: boolean;
  /** How to play without a sensor, as a sentence. */
  otherwise: string;
}

/** For a game that is made for tilt: offers it when a sensor reports, and shows the spirit level once it is on. */
export function TiltPanel({ control, attempt, timed, otherwise }: TiltPanelProps): JSX.Element | null {
  const { tilt, toldNoSensor } = settings.value;
  const sensor = sensorState.value;
  const [wasTold] = useState(toldNoSensor);
  const steers = useTilt(control, attempt, tilt === "on", timed ?? false);

  useEffect(() => {
    if (sensor.kind === "none" && !toldNoSensor) settings.patch({ toldNoSensor: true });
  }, [sensor]);

  if (steers) return <TiltGauge control={control} attempt={attempt} timed={timed} />;
  if (tilt === "off" || sensor.kind === "searching") return null;
  if (sensor.kind !== "ready") {
    return sensor.kind === "none" && wasTold && tilt !== "on" ? null : (
      <p class="sheet tilt" aria-live="polite">
        {sentences(describeSensor(sensor), otherwise)}
      </p>
    );
  }

  const turnOn = (): void => {
    control.recentre();
    settings.patch({ tilt: "on" });
  };
  return (
    <div class="sheet tilt">
      <Button primary icon="tilt" onClick={turnOn}>
        {i18n.t("Use tilt")}
      </Button>
      <Button onClick={() => settings.patch({ tilt: "off" })}>{i18n.t("No thanks")}</Button>
    </div>
  );
}
