import { stepX, stepY } from "../../../engine/rules/direction";
import { arrowOf, tile } from "../../../levels/board/board";
import { type Ground, lengthOf, type Vector } from "./ground";
import { limited } from "./tilt-input";
import {
  ballRadius,
  bounce,
  crawl,
  drag,
  pullPerDegree,
  rim,
  stepsPerSecond,
  topSpeed,
  windPull,
} from "./tuning";

export interface Ball extends Vector {
  velocity: Vector;
}

/** A hit on a wall: the way out of the wall, and the speed at which the ball went into it. */
export interface Knock {
  normal: Vector;
  speed: number;
}

export const still: Vector = { x: 0, y: 0 };

export function dragAt(ground: Ground, { x, y }: Vector): number {
  return ground.tileAt(x, y) === tile.mud ? drag.mud : drag.floor;
}

export function windAt(ground: Ground, { x, y }: Vector): Vector {
  const direction = arrowOf(ground.tileAt(x, y));
  return direction === undefined ? still : { x: stepX[direction] * windPull, y: stepY[direction] * windPull };
}

function rimPullAt(ground: Ground, { x, y }: Vector): Vector {
  const way = ground.toHole(x, y) ?? still;
  const distance = lengthOf(way.x, way.y);
  if (distance === 0 || distance >= rim.radius) return still;
  return { x: (way.x / distance) * rim.pull, y: (way.y / distance) * rim.pull };
}

/** One step, with no regard for walls. */
export function rolled(ground: Ground, ball: Ball, degrees: Vector): Ball {
  const [wind, rimPull] = [windAt(ground, ball), rimPullAt(ground, ball)];
  const kept = 1 - dragAt(ground, ball) / stepsPerSecond;
  const pullOn = (axis: keyof Vector): number => degrees[axis] * pullPerDegree + wind[axis] + rimPull[axis];
  const [pullX, pullY] = [pullOn("x"), pullOn("y")];
  const { x, y } = ball.velocity;
  if (pullX === 0 && pullY === 0 && lengthOf(x, y) < crawl) return { ...ball, velocity: still };
  const velocity = limited(
    { x: x * kept + pullX / stepsPerSecond, y: y * kept + pullY / stepsPerSecond },
    topSpeed,
  );
  return { x: ball.x + velocity.x / stepsPerSecond, y: ball.y + velocity.y / stepsPerSecond, velocity };
}

/** Puts a ball that overlaps a wall back on its face. A corner counts only where it stands out, so seams never catch. */
export function bounced(ground: Ground, from: Ball, gatesAreOpen: boolean): { ball: Ball; knock?: Knock } {
  let ball = from;
  let knock: Knock | undefined;
  const pushOut = (point: Vector): void => {
    const distance = lengthOf(ball.x - point.x, ball.y - point.y);
    if (distance >= ballRadius) return;
    const normal = { x: (ball.x - point.x) / distance, y: (ball.y - point.y) / distance };
    const speed = Math.max(0, -(ball.velocity.x * normal.x + ball.velocity.y * normal.y));
    const change = speed * (1 + bounce);
    ball = {
      x: point.x + normal.x * ballRadius,
      y: point.y + normal.y * ballRadius,
      velocity: { x: ball.velocity.x + normal.x * change, y: ball.velocity.y + normal.y * change },
    };
    if (speed > (knock?.speed ?? 0)) knock = { normal, speed };
  };
  const corner = { x: Math.round(from.x), y: Math.round(from.y) };
  const beyond = {
    x: corner.x > from.x ? corner.x : corner.x - 1,
    y: corner.y > from.y ? corner.y : corner.y - 1,
  };
  const isWallAcross = ground.isSolid(beyond.x, from.y, gatesAreOpen);
  const isWallDown = ground.isSolid(from.x, beyond.y, gatesAreOpen);
  if (isWallAcross) pushOut({ x: corner.x, y: ball.y });
  if (isWallDown) pushOut({ x: ball.x, y: corner.y });
  if (!isWallAcross && !isWallDown && ground.isSolid(beyond.x, beyond.y, gatesAreOpen)) pushOut(corner);
  return { ball, knock };
}
