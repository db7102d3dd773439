import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { onPress } from "../../../input/press";
import { Icon, type IconName } from "../../../ui/widgets/icon";
import { actionName, type RiderAction } from "../controls";
import type { CyclesDirector } from "../director";
import { riderName } from "../narration";
import { colourOf } from "../view/neon";

interface PadProps {
  director: CyclesDirector;
  seat: number;
  hasArrows?: boolean;
  hasWeapons?: boolean;
}

function Pad({ director, seat, hasArrows, hasWeapons }: PadProps): JSX.Element {
  const key = (action: RiderAction, icon: IconName): JSX.Element => {
    const release = (): void => director.command(seat, action, false);
    return (
      <button
        key={action}
        type="button"
        class={`button ${action}`}
        aria-label={i18n.t(
          "{action, select, up {{rider} up} left {{rider} left} down {{rider} down} right {{rider} right} boost {{rider} boost} other {{rider} fire}}",
          { action, rider: riderName(seat) },
        )}
        {...onPress(() => director.command(seat, action, true))}
        onPointerUp={release}
        onPointerLeave={release}
        onKeyUp={release}
      >
        <Icon name={icon} />
        {action !== icon && actionName(action)}
      </button>
    );
  };
  return (
    <div class="touch-pad" style={{ "--rider": colourOf(seat) }}>
      {hasArrows && (
        <div class="arrows">{(["up", "left", "right", "down"] as const).map((way) => key(way, way))}</div>
      )}
      {hasWeapons && (
        <div class="weapons">
          {key("boost", "bolt")}
          {key("fire", "target")}
        </div>
      )}
    </div>
  );
}

/** People sit at the ends where their riders start. One alone steers with one thumb and shoots with the other. */
export function TouchPads({ director }: { director: CyclesDirector }): JSX.Element {
  const { people } = director.seating;
  const isArcade = director.attempt.setup.mode === "arcade";
  const isAlone = people.length === 1;
  const padsAt = (end: number): JSX.Element[] =>
    people
      .filter((_seat, person) => (isAlone ? end === 0 || isArcade : person % 2 === end))
      .map((seat) => (
        <Pad
          key={seat}
          director={director}
          seat={seat}
          hasArrows={!isAlone || end === 0}
          hasWeapons={isArcade && (!isAlone || end === 1)}
        />
      ));
  return (
    <>
      <div class="pads near">{padsAt(0)}</div>
      <div class="pads far">{padsAt(1)}</div>
    </>
  );
}
