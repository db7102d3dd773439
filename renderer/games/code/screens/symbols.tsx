import type { JSX } from "preact";
import type { Lock, Mark } from "../rules/lock";
import { colourOf, markPaths } from "../view/door";
import { gemInk, gemOf } from "../view/gems";

export function MarkIcon({ mark }: { mark: Mark }): JSX.Element {
  return (
    <svg class="icon mark" viewBox="0 0 24 24" style={{ color: colourOf(mark) }} aria-hidden="true">
      <path d={markPaths[mark]} />
    </svg>
  );
}

/** A disc for a right place, a ring for a wrong one, and a dot for neither. */
export function Peg({ mark }: { mark: Mark }): JSX.Element {
  return <i class={`peg ${mark}`} style={{ color: colourOf(mark) }} />;
}

/** A digit, as a gem where the lock has gems. */
export function Glyph({ lock, symbol }: { lock: Lock; symbol: string }): JSX.Element {
  if (!lock.hasGems) return <>{symbol}</>;
  const { outline, light, deep, digitY } = gemOf(symbol);
  return (
    <svg class="gem" viewBox="-54 -54 108 108" aria-hidden="true">
      <path d={outline} fill={deep} />
      <path d={outline} fill={light} opacity="0.6" transform={`translate(0 ${digitY / 4}) scale(0.72)`} />
      <text y={digitY + 18} fill={gemInk}>
        {symbol}
      </text>
    </svg>
  );
}
