import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { settings } from "../../../engine/settings";
import { sentences } from "../../../engine/words";
import { host } from "../../../host/host";
import { describeSensor, sensorWarning } from "../../../input/tilt/narration";
import { sensorState } from "../../../input/tilt/sensor";
import { TiltSteering } from "../../../input/tilt/steering";
import { Button } from "../../../ui/widgets/button";
import { SpiritLevel } from "../../../ui/widgets/spirit-level";
import type { MazeDirector } from "../director";

/** Offers tilt when a sensor reports, and shows the spirit level once it is on. */
export function TiltPanel({
  director,
  steering,
}: {
  director: MazeDirector;
  steering: TiltSteering;
}): JSX.Element | null {
  const { tilt, toldNoSensor } = settings.value;
  const sensor = sensorState.value;
  const [wasTold] = useState(toldNoSensor);
  const [hasRotated, setRotated] = useState(false);
  const isSteering = tilt === "on" && sensor.kind === "ready" && !director.attempt.paused.value;

  useEffect(() => (tilt === "off" ? undefined : steering.start()), [tilt === "off"]);
  useEffect(() => {
    if (sensor.kind === "none" && !toldNoSensor) settings.patch({ toldNoSensor: true });
  }, [sensor]);
  useEffect(() => {
    if (!isSteering) return undefined;
    const onRotate = (): void => setRotated(true);
    // Tilt goes on being reported while another window has the focus.
    const pause = (): void => void (director.attempt.paused.value = true);
    addEventListener("blur", pause);
    screen.orientation.addEventListener("change", onRotate);
    void host.request("keepAwake", { on: true });
    return () => {
      removeEventListener("blur", pause);
      screen.orientation.removeEventListener("change", onRotate);
      void host.request("keepAwake", { on: false });
    };
  }, [isSteering]);

  if (tilt === "off" || sensor.kind === "searching") return null;
  if (sensor.kind !== "ready") {
    return sensor.kind === "none" && wasTold && tilt !== "on" ? null : (
      <p class="sheet tilt" aria-live="polite">
        {sentences(describeSensor(sensor), i18n.t("Swipe or use the keys."))}
      </p>
    );
  }
  if (tilt === "ask") {
    const useTilt = (): void => {
      settings.patch({ tilt: "on" });
      steering.recentre();
    };
    return (
      <div class="sheet tilt offer">
        <Button primary icon="tilt" onClick={useTilt}>
          {i18n.t("Use tilt")}
        </Button>
        <Button onClick={() => settings.patch({ tilt: "off" })}>{i18n.t("No thanks")}</Button>
      </div>
    );
  }
  const rotationAdvice = hasRotated
    ? i18n.t("The screen turned. Your system's rotation lock stops that.")
    : sensorWarning(sensor);
  return (
    <div class="sheet tilt">
      <SpiritLevel steering={steering} />
      <Button onClick={() => director.press("recentre")}>{i18n.t("Recentre")}</Button>
      <p aria-live="polite">
        {steering.isTooSteep.value
          ? i18n.t("Too upright to steer. Lower the screen a little.")
          : rotationAdvice}
      </p>
    </div>
  );
}
