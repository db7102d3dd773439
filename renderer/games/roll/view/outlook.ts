import type { Point } from "../../../engine/drawing/paint";
import type { Vector } from "../rules/ground";
import { atRest } from "./still/course-painter";

/** How the box is seen. Whatever stands a wall's height above the floor is enlarged by `spread`, and then moved by `shift`. */
export interface Outlook {
  spread: number;
  shift: Vector;
  /** How far a wall's shadow falls from its foot. */
  shadow: Vector;
  /** In degrees, as seen. */
  tilt: Vector;
}

export const restingOutlook: Outlook = {
  spread: 0,
  shift: atRest.wallTop,
  shadow: atRest.shadow,
  tilt: { x: 0, y: 0 },
};

/** The eye is this many walls above the floor. */
const eyeHeight = 40;
/** In cells for each degree. */
const leaning = { tops: 0.017, shadows: 0.02 };

/** From above a point of a box that is tipped. Its walls lean downhill, and their shadows stretch that way. */
export function outlookFrom([x, y]: Point, tilt: Vector): Outlook {
  const spread = 1 / eyeHeight;
  return {
    spread,
    shift: {
      x: tilt.x * leaning.tops - x * spread,
      y: atRest.wallTop.y * 0.8 + tilt.y * leaning.tops - y * spread,
    },
    shadow: { x: atRest.shadow.x + tilt.x * leaning.shadows, y: atRest.shadow.y + tilt.y * leaning.shadows },
    tilt,
  };
}

/** Where a point is seen when it is so many walls above the floor. */
export function lifted({ spread, shift }: Outlook, [x, y]: Point, height: number): Point {
  // Above the walls a thing rises straight up the screen, or a tilt would seem to steer a thrown ball.
  const [low, high] = [Math.min(height, 1), Math.max(height - 1, 0)];
  return [x + (x * spread + shift.x) * low, y + (y * spread + shift.y) * low + atRest.wallTop.y * high];
}
