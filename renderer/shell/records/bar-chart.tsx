import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { listOf } from "../../engine/text/words";
import type { Chart } from "../../ui/game/contract";

export function BarChart({ chart: { title, bars } }: { chart: Chart }): JSX.Element | null {
  const largest = Math.max(0, ...bars.map(([, value]) => value));
  if (largest === 0) return null;
  const description = listOf(
    bars.map(([label, value]) => (label ? i18n.t("{label}: {value}", { label, value }) : String(value))),
  );
  // A name needs more room than a column has, so those bars lie on their sides.
  const hasNames = bars.some(([label]) => /\p{L}/u.test(label));
  return (
    <section class="sheet stack">
      <h2>{title}</h2>
      <div class={hasNames ? "named-bars" : "bars"} role="img" aria-label={description}>
        {bars.map(([label, value, most = largest], index) => (
          <div key={index}>
            <b>{value || ""}</b>
            <i style={{ "--share": value / most }} />
            <small>{label}</small>
          </div>
        ))}
      </div>
    </section>
  );
}
