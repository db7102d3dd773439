import type { JSX } from "preact";
import { type Direction, stepX, stepY } from "../../engine/rules/direction";

/** Two hands tip a tablet, and a ball on it rolls downhill to an apple. With no direction they hold it level. */
export function TippingTablet({ direction }: { direction?: Direction }): JSX.Element {
  const [x, y] = direction === undefined ? [0, 0] : [stepX[direction], stepY[direction]];
  const hand = "M-88 58Q-92 20-76-2Q-71-8-66-3L-66 6L-52-6Q-44-10-43-2Q-43 2-48 8L-58 24Q-58 44-66 62Z";
  return (
    <div key={direction} class="tipping-tablet" style={{ "--x": x, "--y": y }} aria-hidden="true">
      <svg viewBox="-95 -65 190 130">
        <rect class="case" x="-68" y="-45" width="136" height="90" rx="10" />
        <rect class="glass" x="-59" y="-37" width="118" height="74" rx="4" />
        <circle class="glass" cy="-41" r="1.5" />
        {direction !== undefined && (
          <g transform={`translate(${x * 30} ${y * 24})`}>
            <path class="apple" d="M0-5C9-11 12 9 0 8C-12 9-9-11 0-5L2-11" />
          </g>
        )}
        <circle class="ball" r="10" />
        <path class="hand" d={hand} />
        <path class="hand" d={hand} transform="scale(-1 1)" />
      </svg>
    </div>
  );
}
