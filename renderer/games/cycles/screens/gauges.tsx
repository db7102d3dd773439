import type { JSX } from "preact";
import { at } from "../../../engine/lists";
import { capitalised } from "../../../engine/words";
import type { CyclesDirector } from "../director";
import { riderNames } from "../narration";
import { fuel } from "../rules/round";
import { colourOf } from "../view/neon";

export function Gauges({ director }: { director: CyclesDirector }): JSX.Element {
  const { setup, state } = director.session;
  const { riders, isArcade } = director.gauges.value;

  return (
    <ul class="gauges">
      {riders.map((rider, seat) => {
        const kind = at(setup.seats, seat);
        const score = at(state.scores, seat);
        return (
          <li key={seat} class={rider.isOut ? "out" : ""} style={{ "--rider": colourOf(seat) }}>
            <b>
              {seat + 1} {riderNames[seat]}
            </b>
            <small>
              {rider.isOut
                ? "Out"
                : director.seating.hasGamepad(seat)
                  ? "Gamepad"
                  : kind !== "person" && capitalised(kind)}
            </small>
            <b role="img" aria-label={`${score} of ${setup.target} rounds`}>
              {score}/{setup.target}
            </b>
            <p>
              {isArcade && <span>Fuel {rider.fuel}</span>}
              {isArcade && (
                <span class="tank">
                  <i style={{ scale: `${Math.min(1, rider.fuel / (fuel.start + fuel.pickUp))} 1` }} />
                </span>
              )}
              <span>Wall {rider.wallLength}</span>
            </p>
          </li>
        );
      })}
    </ul>
  );
}
