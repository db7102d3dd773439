import { i18n } from "@lingui/core";
import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Direction } from "../../engine/rules/direction";
import { notify } from "../../engine/system/notices";
import { isSquare } from "../../input/tilt/calibration";
import { calibrations } from "../../input/tilt/saves";
import { TiltSteering } from "../../input/tilt/steering";
import { route } from "../router";
import { Dialog } from "../widgets/dialog";
import { Icon } from "../widgets/icon";

function CalibrationDialog({ theme, onClose }: { theme?: string; onClose: () => void }): JSX.Element {
  const right = useSignal<Direction | undefined>(undefined);

  useLayoutEffect(() => {
    const onTip = (_seen: Direction, direction: Direction): void => {
      if (right.value === undefined) {
        right.value = direction;
      } else if (isSquare({ right: right.value, down: direction })) {
        calibrations.patch({ [screen.orientation.angle]: { right: right.value, down: direction } });
        notify(i18n.t("Calibrated. Level out, and the bead rolls the way that you tip."));
        onClose();
      }
    };
    // Both steps must be taken at one screen angle.
    screen.orientation.addEventListener("change", onClose);
    const stop = new TiltSteering(onTip).start();
    return () => {
      screen.orientation.removeEventListener("change", onClose);
      stop();
    };
  }, []);

  return (
    <Dialog
      title={i18n.t("Calibrate: step {step} of 2", { step: right.value === undefined ? 1 : 2 })}
      theme={theme}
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

/** Rendered outside every screen, since a paused game's panel is inert. */
export const isCalibrating = signal(false);

export function CalibrationWhenAsked({ theme }: { theme?: string }): JSX.Element | null {
  const close = (): void => void (isCalibrating.value = false);
  useEffect(() => close, [route.value]);
  return isCalibrating.value ? <CalibrationDialog theme={theme} onClose={close} /> : null;
}
