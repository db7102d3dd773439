import { i18n } from "@lingui/core";
import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { type Direction, down, right } from "../../engine/rules/direction";
import { notify } from "../../engine/system/notices";
import { screenOrientation } from "../../engine/system/screen-orientation";
import { isSquare } from "../../input/tilt/calibration";
import { calibrations } from "../../input/tilt/saves";
import { isSourceUnreliable } from "../../input/tilt/sensor";
import { TiltSteering } from "../../input/tilt/steering";
import { route } from "../router";
import { Button } from "../widgets/button";
import { Dialog } from "../widgets/dialog";
import { TippingTablet } from "./tipping-tablet";

/** Whether the sensor is known to point the wrong way until it has been calibrated. */
export function needsCalibration(): boolean {
  return isSourceUnreliable() && !calibrations.value[screenOrientation().angle];
}

/** Two tips, each of which rolls a ball to an apple. */
function CalibrationDialog({ theme, onClose }: { theme?: string; onClose: () => void }): JSX.Element {
  const first = useSignal<Direction | undefined>(undefined);
  // A tip that was held before the question was asked is no answer to it.
  const hasBeenLevel = useSignal(false);
  const steering = useMemo(
    () =>
      new TiltSteering((_seen, direction) => {
        if (first.value === undefined) {
          if (hasBeenLevel.value) first.value = direction;
        } else if (isSquare({ right: first.value, down: direction })) {
          calibrations.patch({ [screenOrientation().angle]: { right: first.value, down: direction } });
          notify(i18n.t("Calibrated. Level out, and things will roll the way that you tip."));
          onClose();
        }
      }),
    [],
  );

  useLayoutEffect(() => {
    // Both steps must be taken at one screen angle.
    screenOrientation().addEventListener("change", onClose);
    const stop = steering.start();
    const stopWaiting = steering.isLevel.subscribe((isLevel) => isLevel && (hasBeenLevel.value = true));
    return () => {
      screenOrientation().removeEventListener("change", onClose);
      stopWaiting();
      stop();
    };
  }, []);

  const isFirst = first.value === undefined;
  const mustLevel = !hasBeenLevel.value;
  const prompt = (): string => {
    if (steering.isTooSteep.value) return i18n.t("Too upright to steer. Lower the screen a little.");
    if (mustLevel) return i18n.t("Level out first.");
    return isFirst
      ? i18n.t("Tip right: lower the right edge.")
      : i18n.t("Level out, then tip towards you: lower the near edge.");
  };
  return (
    <Dialog
      title={i18n.t("Calibrate: step {step} of 2", { step: isFirst ? 1 : 2 })}
      theme={theme}
      onClose={onClose}
    >
      <div class="calibration stack">
        {needsCalibration() && <p>{i18n.t("Just once, tilt twice to show the game which way is which.")}</p>}
        <TippingTablet direction={mustLevel ? undefined : isFirst ? right : down} />
        <p class="prompt" aria-live="polite">
          {prompt()}
        </p>
        {mustLevel && steering.isHeldAway.value && (
          <Button onClick={steering.recentre}>{i18n.t("Recentre")}</Button>
        )}
      </div>
    </Dialog>
  );
}

/** Rendered outside every screen, since a paused game's panel is inert. */
export const isCalibrating = signal(false);

export function CalibrationWhenAsked({ theme }: { theme?: string }): JSX.Element | null {
  const close = (): void => void (isCalibrating.value = false);
  useEffect(() => close, [route.value]);
  return isCalibrating.value ? <CalibrationDialog theme={theme} onClose={close} /> : null;
}
