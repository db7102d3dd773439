import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { at } from "../../../engine/rules/lists";
import { device } from "../../../input/device";
import { Keys } from "../../../ui/game/how-to-play";
import { FaceById } from "../../../ui/widgets/player-face";
import { actionsOfSeat, controls } from "../controls";
import type { CyclesDirector } from "../director";
import { levelName, nameAt } from "../narration";
import { fuel } from "../rules/round";
import { isArmed, levels, takenSeats } from "../rules/setup";
import { colourOf } from "../view/neon";

/** A person's keys or buttons, shown in their gauge before a round. */
function Prompts({ director, seat }: { director: CyclesDirector; seat: number }): JSX.Element {
  const { seating, attempt } = director;
  const isAlone = seating.people.length === 1;
  const isGamepad = isAlone ? device.value === "gamepad" : seating.hasGamepad(seat);
  const { steer, boost, fire } = actionsOfSeat(isAlone ? 0 : seat, isGamepad);
  return (
    <p class="prompts" aria-hidden="true">
      <Keys controls={controls} actions={steer} isGamepad={isGamepad} />
      {isArmed(attempt.setup) && (
        <>
          <Keys controls={controls} actions={[boost]} isGamepad={isGamepad} /> {i18n.t("Boost")}
          <Keys controls={controls} actions={[fire]} isGamepad={isGamepad} /> {i18n.t("Fire")}
        </>
      )}
    </p>
  );
}

export function Gauges({ director }: { director: CyclesDirector }): JSX.Element {
  const { setup, state } = director.attempt;
  const { riders, isArmed, tick } = director.gauges.value;

  return (
    <ul class="gauges">
      {takenSeats(setup.seats).map((seat) => {
        const rider = at(riders, seat);
        const kind = at(setup.seats, seat);
        const level = levels.find((each) => each === kind);
        const hasPrompts =
          kind === "person" && tick === 0 && director.phase.value === "countdown" && device.value !== "touch";
        const score = at(state.scores, seat);
        return (
          <li key={seat} class={rider.isOut ? "out" : ""} style={{ "--rider": colourOf(seat) }}>
            <b>
              <FaceById id={setup.players?.find((player) => player.seat === seat)?.id} /> {seat + 1}{" "}
              <bdi>{nameAt(setup, seat)}</bdi>
            </b>
            <small>
              {rider.isOut
                ? i18n.t("Out")
                : director.seating.hasGamepad(seat)
                  ? i18n.t("Gamepad")
                  : level && levelName(level)}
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
            {hasPrompts ? (
              <Prompts director={director} seat={seat} />
            ) : (
              <p>
                {isArmed && <span>{i18n.t("Fuel {fuel}", { fuel: rider.fuel })}</span>}
                {isArmed && (
                  <span class="tank">
                    <i style={{ scale: `${Math.min(1, rider.fuel / (fuel.start + fuel.pickUp))} 1` }} />
                  </span>
                )}
                <span>{i18n.t("Wall {length}", { length: rider.wallLength })}</span>
              </p>
            )}
          </li>
        );
      })}
    </ul>
  );
}
