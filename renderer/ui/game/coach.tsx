import type { JSX } from "preact";
import { type Direction, directionNames, stepX, stepY } from "../../engine/rules/direction";
import type { Controls } from "../../input/controls";
import { device } from "../../input/device";
import { TippingTablet } from "../tilt/tipping-tablet";
import { Icon, iconPaths } from "../widgets/icon";
import { Keys } from "./how-to-play";

interface CoachProps {
  controls: Controls;
  /** As seen on screen. The game has an action of that name. */
  direction: Direction;
  isTilting: boolean;
}

export function GhostHand(): JSX.Element {
  return (
    <svg class="ghost-hand" viewBox="0 0 24 24" aria-hidden="true">
      <path d={iconPaths.point} />
    </svg>
  );
}

/** A ghost hand that shows, without words, the swipe, key or tip for one direction on the device in use. */
export function Coach({ controls, direction, isTilting }: CoachProps): JSX.Element {
  const name = directionNames[direction];
  const way = isTilting ? "tip" : device.value === "touch" || device.value === "mouse" ? "swipe" : "press";
  return (
    <div
      key={`${way} ${name}`}
      class={`coach ${way}`}
      style={{ "--x": stepX[direction], "--y": stepY[direction] }}
      aria-hidden="true"
    >
      {way === "tip" ? (
        <TippingTablet direction={direction} />
      ) : way === "press" ? (
        <Keys controls={controls} actions={[name]} />
      ) : (
        <span class="towards">
          <Icon name={name} />
        </span>
      )}
      {way !== "tip" && <GhostHand />}
    </div>
  );
}
