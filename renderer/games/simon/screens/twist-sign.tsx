import type { JSX } from "preact";
import type { Twist } from "../rules/challenges";
import { twistSign } from "../view/pictures";

export function TwistSign({ twist }: { twist: Twist }): JSX.Element {
  const { path, colour } = twistSign(twist);
  return (
    <svg class="icon twist" viewBox="0 0 24 24" style={{ color: colour }} aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
