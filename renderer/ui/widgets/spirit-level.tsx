import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { steepnessOf } from "../../input/tilt/downhill";
import { TiltControl } from "../../input/tilt/tilt-control";

const ringRadius = 24;
const furthest = 35;

/** The bead rolls downhill, and changes colour beyond the ring. */
export function SpiritLevel({ control }: { control: TiltControl }): JSX.Element {
  const { right, down } = control.lean.value;
  const degrees = Math.hypot(right, down);
  const scale = Math.min(ringRadius / control.ringDegrees, furthest / (degrees || 1));
  return (
    <svg class="spirit-level" viewBox="-50 -50 100 100" role="img" aria-label={i18n.t("Spirit level")}>
      <circle class="glass" r="47" />
      <path d="M-47 0h94M0-47v94" />
      <rect
        class="ring"
        x={-ringRadius}
        y={-ringRadius}
        width={2 * ringRadius}
        height={2 * ringRadius}
        rx="9"
      />
      <circle
        class={steepnessOf({ right, down }) < control.ringDegrees ? "bead" : "bead over"}
        r="10"
        cx={right * scale}
        cy={down * scale}
      />
    </svg>
  );
}
