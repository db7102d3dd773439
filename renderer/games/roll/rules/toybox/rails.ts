import type { Vector } from "../ground";
import type { Body } from "../run";
import { stepsPerSecond } from "../tuning";
import type { Contact } from "./region";
import type { ToyRun } from "./toy";

// Rails hold a rolling hedgehog at the edge of every pit. A conker rolls under them, and a spring throws over them.

/** How near to a pit a hedgehog's centre comes. It is less than its radius, so that no ledge is shut. */
const gap = 0.26;
/** How far past the edge the rail looks for a raft or a plug, for which it opens. */
const beyond = 0.1;

const isRailed = ({ kind, flightLeft }: Body, { hasRails }: ToyRun): boolean =>
  hasRails === true && kind === "hedgehog" && flightLeft === 0;

function isDrop(body: Body, place: Vector, run: ToyRun): boolean {
  const there = { ...body, ...run.ground.onBoard(place) };
  return !run.course.piecesAt(there).some((piece) => piece.bears?.(there, run));
}

export function railContact(body: Body, run: ToyRun): Contact | undefined {
  if (!isRailed(body, run)) return undefined;
  const { pits } = run.course;
  const contact = pits.contactWith(body, gap);
  if (!contact || pits.contains(body)) return undefined;
  const reach = gap - contact.depth + beyond;
  const place = { x: body.x - contact.normal.x * reach, y: body.y - contact.normal.y * reach };
  return isDrop(body, place, run) ? contact : undefined;
}

/** Takes back the step in which a hedgehog rolled off a raft. */
export function keepAboard(body: Body, run: ToyRun): void {
  if (!isRailed(body, run) || !run.course.pits.contains(body) || !isDrop(body, body, run)) return;
  const { x, y } = body.velocity;
  const back = { x: body.x - x / stepsPerSecond, y: body.y - y / stepsPerSecond };
  if (!isDrop(body, back, run)) Object.assign(body, run.ground.onBoard(back), { velocity: { x: 0, y: 0 } });
}
