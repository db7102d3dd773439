import type { JSX } from "preact";
import type { Stamp } from "../../engine/results/calendar";
import type { Daily } from "../../ui/game/contract";

/** Filled if it was played on its day, and in outline if late. */
export function StampMark({ own, stamp }: { own: Daily; stamp: Stamp | undefined }): JSX.Element {
  return (
    <svg
      class={`stamp ${stamp ?? "none"}`}
      viewBox="-4 -4 32 32"
      style={{ "--stamp": own.stamp[1] }}
      aria-hidden="true"
    >
      <circle cx="12" cy="12" r="15" />
      <path d={own.stamp[0]} transform="translate(2.4 2.4) scale(0.8)" />
    </svg>
  );
}
