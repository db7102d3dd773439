import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { onPress } from "../../../input/press";
import { isTilting } from "../../../ui/tilt/use-tilt";
import { Icon, type IconName } from "../../../ui/widgets/icon";
import { actionName, type RiderAction } from "../controls";
import type { CyclesDirector } from "../director";
import { nameAt } from "../narration";
import { isArmed } from "../rules/setup";
import { options } from "../saves";
import { colourOf } from "../view/neon";

interface PadProps {
  director: CyclesDirector;
  seat: number;
}

function Key({
  director,
  seat,
  does: action,
  icon,
}: PadProps & { does: RiderAction; icon: IconName }): JSX.Element {
  const release = (): void => director.command(seat, action, false);
  return (
    <button
      type="button"
      class={`button ${action}`}
      aria-label={i18n.t(
        "{action, select, up {{rider} up} left {{rider} left} down {{rider} down} right {{rider} right} turnLeft {{rider} turn left} turnRight {{rider} turn right} boost {{rider} boost} other {{rider} fire}}",
        { action, rider: nameAt(director.attempt.setup, seat) },
      )}
      {...onPress(() => director.command(seat, action, true), {
        needsTap: isTilting() && action !== "boost" && action !== "fire",
      })}
      onPointerUp={release}
      onPointerLeave={release}
      onKeyUp={release}
    >
      <span>
        <Icon name={icon} />
        {(action === "boost" || action === "fire") && actionName(action)}
      </span>
    </button>
  );
}

function Pad({
  hasArrows,
  hasWeapons,
  ...rider
}: PadProps & { hasArrows: boolean; hasWeapons: boolean }): JSX.Element {
  return (
    <div class="touch-pad" style={{ "--rider": colourOf(rider.seat) }}>
      {hasArrows && (
        <div class="arrows">
          {(["up", "left", "right", "down"] as const).map((way) => (
            <Key key={way} {...rider} does={way} icon={way} />
          ))}
        </div>
      )}
      {hasWeapons && (
        <div class="weapons">
          <Key {...rider} does="boost" icon="bolt" />
          <Key {...rider} does="fire" icon="target" />
        </div>
      )}
    </div>
  );
}

/** A large zone for each thumb, with boost and fire between them. */
function Zones({ hasWeapons, ...rider }: PadProps & { hasWeapons: boolean }): JSX.Element {
  return (
    <div class="zones" style={{ "--rider": colourOf(rider.seat) }}>
      <Key {...rider} does="turnLeft" icon="turnLeft" />
      {hasWeapons && <Key {...rider} does="boost" icon="bolt" />}
      {hasWeapons && <Key {...rider} does="fire" icon="target" />}
      <Key {...rider} does="turnRight" icon="turnRight" />
    </div>
  );
}

/** People sit at the ends where their riders start. One alone steers with one thumb and shoots with the other. */
export function TouchPads({ director }: { director: CyclesDirector }): JSX.Element {
  const { people } = director.seating;
  const hasWeapons = isArmed(director.attempt.setup);
  const padsAt = (end: number): JSX.Element[] =>
    people.length === 1
      ? people
          .filter(() => end === 0 || hasWeapons)
          .map((seat) => (
            <Pad key={seat} director={director} seat={seat} hasArrows={end === 0} hasWeapons={end === 1} />
          ))
      : people
          .filter((seat) => seat % 2 === end)
          .map((seat) =>
            options.value.zones ? (
              <Zones key={seat} director={director} seat={seat} hasWeapons={hasWeapons} />
            ) : (
              <Pad key={seat} director={director} seat={seat} hasArrows hasWeapons={hasWeapons} />
            ),
          );
  return (
    <>
      <div class="pads near">{padsAt(0)}</div>
      <div class="pads far">{padsAt(1)}</div>
    </>
  );
}
