import type { Point } from "../engine/drawing/paint";
import { directionOf } from "../engine/rules/direction";
import { at } from "../engine/rules/lists";
import { pad } from "./controls";

/** The direction already held is favoured, so that the stick does not flicker at the threshold or on a diagonal. */
const stick = { engages: 0.6, letsGo: 0.35, heldAxisBias: 1.4 };
/** An axis that stays centred for this many polls is a stick. A trigger only passes through the centre. */
const pollsToTrust = 40;
/** A hat (a d-pad reported as one axis) rests at a value beyond the range of any real axis. */
const hatRestsAbove = 1.1;

export const directionButtons = [pad.up, pad.right, pad.down, pad.left];

/** Reads one gamepad as the standard layout, whatever its own is. */
export class PadReader {
  pressed = new Set<number>();
  /** The left stick, from -1 to 1 on each axis. */
  stick: Point = [0, 0];
  /** By axis. One that is off centre from the start is a trigger or a throttle until it proves otherwise. */
  private centredPolls: number[] | undefined;
  private readonly hats = new Set<number>();

  read({ buttons, axes, mapping }: Pick<Gamepad, "buttons" | "axes" | "mapping">): void {
    const isStandard = mapping === "standard";
    const trusted = isStandard ? axes : this.trustedOf(axes);
    const pairAt = (axis: number): Point => [trusted[axis] ?? 0, trusted[axis + 1] ?? 0];
    this.stick = pairAt(0);
    // Without the standard mapping, the d-pad is usually the fourth pair of axes, or a hat.
    const pushes = isStandard
      ? [this.stick]
      : [this.stick, pairAt(6), ...[...this.hats].map((axis) => hatPush(axes[axis]))];
    this.pressed = new Set([
      ...[...buttons.keys()].filter((button) => buttons[button]?.pressed),
      ...pushes.flatMap((push) => this.buttonFor(push) ?? []),
    ]);
  }

  private trustedOf(axes: readonly number[]): number[] {
    const polls = (this.centredPolls ??= axes.map((value) =>
      Math.abs(value) < stick.letsGo ? pollsToTrust : 0,
    ));
    return axes.map((value, axis) => {
      if (value > hatRestsAbove) this.hats.add(axis);
      const centred = polls[axis] ?? pollsToTrust;
      if (centred < pollsToTrust) polls[axis] = Math.abs(value) < stick.letsGo ? centred + 1 : 0;
      return centred < pollsToTrust || this.hats.has(axis) ? 0 : value;
    });
  }

  private buttonFor([x, y]: Point): number | undefined {
    const bias = (...buttons: number[]): number =>
      buttons.some((button) => this.pressed.has(button)) ? stick.heldAxisBias : 1;
    const button = at(
      directionButtons,
      directionOf(x * bias(pad.left, pad.right), y * bias(pad.up, pad.down)),
    );
    return Math.hypot(x, y) > (this.pressed.has(button) ? stick.letsGo : stick.engages) ? button : undefined;
  }
}

/** A hat gives eight directions, clockwise from up, as values from -1 to 1. */
function hatPush(value = Infinity): Point {
  const angle = (Math.round((value + 1) * 3.5) * Math.PI) / 4;
  return value > hatRestsAbove ? [0, 0] : [Math.sin(angle), -Math.cos(angle)];
}
