import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { at } from "../../../engine/lists";
import type { CyclesDirector } from "../director";
import { levelName, riderName } from "../narration";
import { fuel } from "../rules/round";
import { colourOf } from "../view/neon";

export function Gauges({ director }: { director: CyclesDirector }): JSX.Element {
  const { setup, state } = director.attempt;
  const { riders, isArcade } = director.gauges.value;

  return (
    <ul class="gauges">
      {riders.map((rider, seat) => {
        const kind = at(setup.seats, seat);
        const score = at(state.scores, seat);
        return (
          <li key={seat} class={rider.isOut ? "out" : ""} style={{ "--rider": colourOf(seat) }}>
            <b>
              {seat + 1} {riderName(seat)}
            </b>
            <small>
              {rider.isOut
                ? i18n.t("Out")
                : director.seating.hasGamepad(seat)
                  ? i18n.t("Gamepad")
                  : kind !== "person" && levelName(kind)}
            </small>
            <b
              role="img"
              aria-label={i18n.t("{score} of {target, plural, one {# round} other {# rounds}}", {
                score,
                target: setup.target,
              })}
            >
              {score}/{setup.target}
            </b>
            <p>
              {isArcade && <span>{i18n.t("Fuel {fuel}", { fuel: rider.fuel })}</span>}
              {isArcade && (
                <span class="tank">
                  <i style={{ scale: `${Math.min(1, rider.fuel / (fuel.start + fuel.pickUp))} 1` }} />
                </span>
              )}
              <span>{i18n.t("Wall {length}", { length: rider.wallLength })}</span>
            </p>
          </li>
        );
      })}
    </ul>
  );
}
