import { at } from "../../../../engine/rules/lists";
import type { Body } from "../run";
import { deflect, fall, isRolling } from "./body";
import { railContact } from "./rails";
import { type Contact, contactAt } from "./region";
import type { ToyRun } from "./toy";
import { clack, hop, restingSpeed } from "./tuning";

/** In cells: an overlap that counts as none, and one that counts as a pinch. */
const overlap = { none: 0.0005, pinch: 0.02 };
/** Less than a body's radius, so that no push takes its centre into a wall. */
const longestPush = 0.12;
const passes = 12;

/** The deepest, so that a seam between two walls never catches. */
export function wallContact(body: Body, run: ToyRun): Contact | undefined {
  let deepest = run.course.walls.contactWith(body, body.radius);
  for (const piece of run.course.piecesAt(body)) {
    const contact = piece.isTall ? piece.contactWith?.(body, run) : undefined;
    if (contact && contact.depth > (deepest?.depth ?? 0)) deepest = contact;
  }
  const rail = railContact(body, run);
  return rail && rail.depth > (deepest?.depth ?? 0) ? rail : deepest;
}

function moveTo(body: Body, x: number, y: number, { ground }: ToyRun): void {
  const { width, height } = ground.board;
  // A hair below zero, plus the width, rounds to the width itself.
  body.x = x < 0 ? (x + width) % width : x % width;
  body.y = y < 0 ? (y + height) % height : y % height;
}

/** Moves a body by less than its radius. It ends clear of every wall, or else where it was. */
export function shift(body: Body, across: number, down: number, run: ToyRun, coasting = 0): void {
  const { x, y } = body;
  moveTo(body, x + across, y + down, run);
  for (let pass = 0; pass < passes; pass++) {
    const contact = wallContact(body, run);
    if (!contact || (pass > 0 && contact.depth < overlap.none)) return;
    const { normal, depth } = contact;
    moveTo(body, body.x + normal.x * depth, body.y + normal.y * depth, run);
    deflect(body, normal, run, coasting);
  }
  moveTo(body, x, y, run);
  body.velocity = { x: 0, y: 0 };
}

function pushOut(body: Body, { normal, depth }: Contact, share: number, run: ToyRun): void {
  const distance = Math.min(longestPush, depth) * share;
  shift(body, normal.x * distance, normal.y * distance, run);
}

const isFar = (gap: number, side: number): boolean => Math.abs(gap) > 1 && Math.abs(gap) < side - 1;

export function contactBetween(body: Body, other: Body, { ground }: ToyRun): Contact | undefined {
  const { width, height } = ground.board;
  if (isFar(body.x - other.x, width) || isFar(body.y - other.y, height)) return undefined;
  const { x, y } = ground.between(other, body);
  return contactAt(x, y, body.radius + other.radius);
}

/** All bodies weigh the same. */
function knockTogether(body: Body, other: Body, { normal }: Contact, run: ToyRun): void {
  const [own, others] = [body.velocity, other.velocity];
  const speed = (others.x - own.x) * normal.x + (others.y - own.y) * normal.y;
  if (speed <= 0) return;
  const change = (speed * (1 + (speed < restingSpeed ? 0 : clack))) / 2;
  body.velocity = { x: own.x + normal.x * change, y: own.y + normal.y * change };
  other.velocity = { x: others.x - normal.x * change, y: others.y - normal.y * change };
  if (speed >= restingSpeed)
    run.events.push({ kind: "clack", normal, speed, body: run.bodies.indexOf(other) });
}

/** Pushes one body off the toys and off the bodies before it. Returns whether it overlapped any. */
function pushOff(index: number, run: ToyRun): boolean {
  const body = at(run.bodies, index);
  let hasMoved = false;
  for (const piece of run.course.piecesAt(body)) {
    const contact = piece.isTall ? undefined : piece.contactWith?.(body, run);
    if (!contact || contact.depth < overlap.none) continue;
    piece.push?.(body, contact, run);
    pushOut(body, contact, 1, run);
    hasMoved = true;
  }
  for (let before = 0; before < index; before++) {
    const other = at(run.bodies, before);
    const contact = isRolling(other) ? contactBetween(body, other, run) : undefined;
    if (!contact || contact.depth < overlap.none) continue;
    knockTogether(body, other, contact, run);
    pushOut(body, contact, 0.5, run);
    pushOut(other, contact, -0.5, run);
    hasMoved = true;
  }
  return hasMoved;
}

function isPinched(body: Body, run: ToyRun): boolean {
  const contacts = [
    ...run.course.piecesAt(body).map((piece) => piece.contactWith?.(body, run)),
    ...run.bodies.map((other) =>
      other !== body && isRolling(other) ? contactBetween(body, other, run) : undefined,
    ),
  ];
  return contacts.some((contact) => contact && contact.depth > overlap.pinch);
}

/** Parts the bodies from the toys and from each other, and counts the passes. One that cannot get clear pops up. */
export function separate(run: ToyRun): number {
  const { bodies } = run;
  for (let pass = 0; pass < passes; pass++) {
    let hasMoved = false;
    for (let index = 0; index < bodies.length; index++)
      if (isRolling(at(bodies, index)) && pushOff(index, run)) hasMoved = true;
    if (!hasMoved) return pass + 1;
  }
  // Conkers come last in the list, and give way first.
  for (const body of bodies.toReversed()) {
    if (!isRolling(body) || !isPinched(body, run)) continue;
    if (++body.hops > hop.most) fall(body, run);
    else {
      body.flightLeft = hop.steps;
      run.events.push({ kind: "hop", body: bodies.indexOf(body) });
    }
  }
  return passes;
}
