import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { at } from "../../../engine/rules/lists";
import { device } from "../../../input/device";
import { Keys } from "../../../ui/game/how-to-play";
import { Picture } from "../../../ui/widgets/picture";
import { FaceById } from "../../../ui/widgets/player-face";
import { actionsOfSeat, controls } from "../controls";
import type { CyclesDirector } from "../director";
import { levelName, nameAt } from "../narration";
import { fuel } from "../rules/round";
import { isArmed, levels, rivals, takenSeats } from "../rules/setup";
import { colourAt } from "../view/neon";
import { portraits } from "../view/portraits";

/** A person's keys or buttons, shown under their gauge before a round. */
function Prompts({ director, seat }: { director: CyclesDirector; seat: number }): JSX.Element {
  const { seating, attempt } = director;
  const isAlone = seating.people.length === 1;
  const isGamepad = isAlone ? device.value === "gamepad" : seating.hasGamepad(seat);
  const { steer, boost, fire } = actionsOfSeat(isAlone ? 0 : seat, isGamepad);
  return (
    <div class="prompts" aria-hidden="true">
      <Keys controls={controls} actions={steer} isGamepad={isGamepad} />
      {isArmed(attempt.setup) && (
        <>
          <span>
            <Keys controls={controls} actions={[boost]} isGamepad={isGamepad} /> {i18n.t("Boost")}
          </span>
          <span>
            <Keys controls={controls} actions={[fire]} isGamepad={isGamepad} /> {i18n.t("Fire")}
          </span>
        </>
      )}
    </div>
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
        const portrait = portraits[rivals.findIndex((rival) => rival === kind)];
        const score = at(state.scores, seat);
        return (
          <li key={seat} class={rider.isOut ? "out" : ""} style={{ "--rider": colourAt(setup, seat) }}>
            {portrait && <Picture paint={portrait} />}
            <b class="name">
              <FaceById id={setup.players?.find((player) => player.seat === seat)?.id} />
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
            <p>
              {isArmed && <span>{i18n.t("Fuel {fuel}", { fuel: rider.fuel })}</span>}
              {isArmed && (
                <span class="tank">
                  <i style={{ scale: `${Math.min(1, rider.fuel / (fuel.start + fuel.pickUp))} 1` }} />
                </span>
              )}
              <span>{i18n.t("Wall {length}", { length: rider.wallLength })}</span>
            </p>
            {hasPrompts && <Prompts director={director} seat={seat} />}
          </li>
        );
      })}
    </ul>
  );
}
