import { type Ground, lengthOf, type Vector } from "../ground";
import type { Body } from "../run";
import { ballRadius, bounce, fallSteps } from "../tuning";
import { type Contact, contactAt } from "./region";
import type { ToyRun } from "./toy";
import { glancing, restingSpeed } from "./tuning";

export function bodyOn(ground: Ground, cell: number, kind: Body["kind"], radius = ballRadius): Body {
  const { x, y } = ground.centreOf(cell);
  const velocity = { x: 0, y: 0 };
  return {
    x,
    y,
    velocity,
    kind,
    radius,
    home: cell,
    exit: -1,
    fallLeft: 0,
    flightLeft: 0,
    hops: 0,
    throws: 0,
    isDone: false,
  };
}

/** Written out, since a search copies millions and this keeps them all of one shape. */
export function copyOfBody(body: Body): Body {
  const { x, y, velocity, kind, radius, home, exit, fallLeft, flightLeft, hops, throws, isDone } = body;
  return { x, y, velocity, kind, radius, home, exit, fallLeft, flightLeft, hops, throws, isDone };
}

export const isInPlay = (body: Body): boolean => !body.isDone && body.fallLeft === 0;
export const isRolling = (body: Body): boolean => isInPlay(body) && body.flightLeft === 0;
export const speedOf = ({ velocity }: Pick<Body, "velocity">): number => lengthOf(velocity.x, velocity.y);

export function fall(body: Body, run: ToyRun): void {
  body.fallLeft = fallSteps;
  body.flightLeft = 0;
  if (body.kind === "hedgehog") run.falls++;
  run.events.push({ kind: "fall", body: run.bodies.indexOf(body) });
}

const outside = (fromMiddle: number): number =>
  Math.sign(fromMiddle) * Math.max(0, Math.abs(fromMiddle) - 0.5);

/** With a whole cell, such as a gate. */
export function contactWithCell(ground: Ground, cell: number, body: Body): Contact | undefined {
  const { x, y } = ground.between(ground.centreOf(cell), body);
  return contactAt(outside(x), outside(y), body.radius);
}

/**
 * Turns a body away from something that it has run into. Head on, it bounces. At a glancing angle it follows the
 * surface with no knock and keeps its speed, up to `coasting`, so that leaning on a wall gains nothing.
 */
export function deflect(body: Body, normal: Vector, run: ToyRun, coasting = 0): void {
  const { x, y } = body.velocity;
  const into = -(x * normal.x + y * normal.y);
  if (into <= 0) return;
  const speed = lengthOf(x, y);
  const glance = Math.max(
    0,
    Math.min(1, (glancing.never - into / speed) / (glancing.never - glancing.fully)),
  );
  const knock = into < restingSpeed ? 0 : into * (1 - glance);
  const change = into + knock * bounce;
  const turned = { x: x + normal.x * change, y: y + normal.y * change };
  const left = lengthOf(turned.x, turned.y);
  const scale = left > 0 ? 1 + (glance * Math.max(0, Math.min(speed, coasting) - left)) / left : 1;
  body.velocity = { x: turned.x * scale, y: turned.y * scale };
  if (knock > 0) run.events.push({ kind: "knock", normal, speed: knock, body: run.bodies.indexOf(body) });
}
