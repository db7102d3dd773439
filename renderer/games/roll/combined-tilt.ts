import { clamp } from "../../engine/drawing/motion";
import type { Point } from "../../engine/drawing/paint";
import { type Direction, stepX, stepY } from "../../engine/rules/direction";
import { at, sum } from "../../engine/rules/lists";
import type { TrayTilt } from "../../input/tilt/tray-tilt";
import { keyDegrees } from "./rules/autopilot";
import { still } from "./rules/ball";
import type { Vector } from "./rules/ground";
import { limited } from "./rules/tilt-input";
import { steepestTilt } from "./rules/tuning";

const keyEase = { inMs: 250, outMs: 120 };
const stickDeadZone = 0.12;
export const dragPixelsPerDegree = 6;
const gentleShare = 0.6;

export interface TiltSources {
  stick(): Point;
  sensor: Pick<TrayTilt, "now" | "isSettling" | "awaitFirstTip" | "yieldToHand">;
  isGentle(): boolean;
}

/** A curve that leaves room for fine steering near the middle. */
function stickDegrees([x, y]: Point): Vector | undefined {
  const push = Math.hypot(x, y);
  if (push <= stickDeadZone) return undefined;
  const share = clamp((push - stickDeadZone) / (1 - stickDeadZone));
  const scale = (steepestTilt * (0.45 * share + 0.55 * share ** 2)) / push;
  return { x: x * scale, y: y * scale };
}

/** Joins every device into one tilt of the tray, in degrees as seen on screen. The sensor gives way to any other. */
export class CombinedTilt {
  /** How far a finger or the mouse is from where it was put down, in pixels. */
  drag = still;
  private readonly held = new Set<Direction>();
  private eased = still;

  constructor(private readonly sources: TiltSources) {}

  get sensor(): TiltSources["sensor"] {
    return this.sources.sensor;
  }

  hold(direction: Direction, isDown: boolean): void {
    this.held[isDown ? "add" : "delete"](direction);
  }

  /** A key that is let go in another window never reports it. */
  letGo(): void {
    this.held.clear();
    this.drag = this.eased = still;
  }

  read(deltaMs: number): Vector {
    const share = this.sources.isGentle() ? gentleShare : 1;
    const stick = stickDegrees(this.sources.stick());
    // A stick also counts as the d-pad, which must not add to it.
    this.eased = stick ? still : this.easedKeys(deltaMs);
    const pushed = stick ?? this.eased;
    if (stick || this.held.size > 0 || this.drag !== still) this.sensor.yieldToHand();
    const { right, down } = this.sensor.now();
    const total = {
      x: pushed.x + this.drag.x / dragPixelsPerDegree + right,
      y: pushed.y + this.drag.y / dragPixelsPerDegree + down,
    };
    const { x, y } = limited(total, steepestTilt);
    return { x: x * share, y: y * share };
  }

  private easedKeys(deltaMs: number): Vector {
    const along = (steps: readonly number[]): number =>
      sum([...this.held].map((way) => at(steps, way))) * keyDegrees;
    const wanted = limited({ x: along(stepX), y: along(stepY) }, keyDegrees);
    const towards = (axis: keyof Vector): number => {
      const [from, to] = [this.eased[axis], wanted[axis]];
      const most = (keyDegrees * deltaMs) / (from * (to - from) < 0 ? keyEase.outMs : keyEase.inMs);
      return from + clamp(to - from, -most, most);
    };
    return { x: towards("x"), y: towards("y") };
  }
}
