import { stepX, stepY } from "../../../../engine/rules/direction";
import { at } from "../../../../engine/rules/lists";
import { arrowOf, type Board, isBurrow, twinBurrow } from "../../../../levels/board/board";
import { still } from "../ball";
import { Ground, lengthOf, type Vector } from "../ground";
import { type Body, type Physics, startRun } from "../run";
import { degreesOf, levelInput, limited } from "../tilt-input";
import { crawl, pullPerDegree, reach, stepsPerSecond, topSpeed, windPull } from "../tuning";
import { bodyOn, copyOfBody, fall, isRolling, speedOf } from "./body";
import { separate, shift } from "./collisions";
import { Course } from "./course";
import { keepAboard } from "./rails";
import type { Surface, ToyRun } from "./toy";
import { drag, flagReach, steepestSlope } from "./tuning";

const floor: Surface = { drag: drag.floor, grip: 1 };
const mud: Surface = { drag: drag.mud, grip: 1 };
/** A conker is not quite round, so a hedgehog can catch up with it. */
const conkerDrag = 0.5;

/** A run, its ghost and each retry start on the same board, which is outlined only once. */
let lastCourse: Course | undefined;

export function startToyRun(board: Board): ToyRun {
  const last = lastCourse?.ground.board;
  if (!lastCourse || last?.tiles !== board.tiles || last.width !== board.width)
    lastCourse = new Course(new Ground(board));
  const course = lastCourse;
  const { ground } = course;
  const bodies = [
    ...course.starts.map((cell) => bodyOn(ground, cell, "hedgehog")),
    ...course.pieces.flatMap(({ body }) => (body ? copyOfBody(body) : [])),
  ];
  const run: ToyRun = {
    ...startRun(ground),
    physics: toyPhysics,
    course,
    bodies,
    ball: bodies[0] ?? { ...still, velocity: still },
    events: [],
  };
  // A round corner may reach a little way into a body's cell.
  for (const body of bodies) shift(body, 0, 0, run);
  // A conker may start under a windmill.
  separate(run);
  return { ...run, events: [] };
}

export const copyOfRun = (run: ToyRun): ToyRun => ({
  ...run,
  bodies: run.bodies.map(copyOfBody),
  events: [],
});

export const toyPhysics: Physics<ToyRun> = {
  start: startToyRun,
  step(before, input) {
    if (before.isFinished) return before;
    const run = copyOfRun(before);
    advance(run, input);
    const lead = run.bodies.find(({ kind, isDone }) => kind === "hedgehog" && !isDone) ?? at(run.bodies, 0);
    return Object.assign(run, { ball: lead, fallLeft: lead.fallLeft });
  },
  bodiesOf: ({ bodies }) => bodies,
};

/** One step, in place. Returns how many passes it took to part the bodies, which a search counts as work. */
export function advance(run: ToyRun, input: number): number {
  run.input = input;
  if (run.steps === 0 && input === levelInput) return 0;
  run.steps++;
  const degrees = degreesOf(input);
  for (const piece of run.course.ticking) piece.tick?.(run);
  for (const body of run.bodies) {
    if (body.isDone) continue;
    if (body.fallLeft > 0) climbBack(body, run);
    else if (body.flightLeft > 0) fly(body, run);
    else roll(body, degrees, run);
  }
  const passes = separate(run);
  for (const body of run.bodies) if (isRolling(body)) meetTheFloor(body, run);
  return passes;
}

function climbBack(body: Body, run: ToyRun): void {
  if (--body.fallLeft > 0) return;
  for (const piece of run.course.pieces) piece.reset?.(run, body);
  Object.assign(body, bodyOn(run.ground, body.home, body.kind, body.radius));
  shift(body, 0, 0, run);
  run.events.push({ kind: "return", body: run.bodies.indexOf(body) });
}

function fly(body: Body, run: ToyRun): void {
  const { x, y } = limited(body.velocity, topSpeed);
  shift(body, x / stepsPerSecond, y / stepsPerSecond, run, speedOf(body));
  if (--body.flightLeft === 0) run.events.push({ kind: "land", body: run.bodies.indexOf(body) });
}

export function surfaceOf(body: Body, run: ToyRun): Surface {
  for (const piece of run.course.piecesAt(body)) {
    const surface = piece.surfaceUnder?.(body, run);
    if (surface) return surface;
  }
  return run.course.mud.contains(body) ? mud : floor;
}

function roll(body: Body, degrees: Vector, run: ToyRun): void {
  const { course } = run;
  body.throws = 0;
  const { drag: surfaceDrag, grip, pull = still, carry = still } = surfaceOf(body, run);
  const slope = course.heights.slopeAt(body);
  const wind = arrowOf(at(course.surfaces, course.cellOf(body)));
  const windX = wind === undefined ? 0 : stepX[wind];
  const windY = wind === undefined ? 0 : stepY[wind];
  const pullX = ((degrees.x + slope.x * steepestSlope) * grip + pull.x) * pullPerDegree + windX * windPull;
  const pullY = ((degrees.y + slope.y * steepestSlope) * grip + pull.y) * pullPerDegree + windY * windPull;
  const kept = 1 - (surfaceDrag + (body.kind === "conker" ? conkerDrag : 0)) / stepsPerSecond;
  const coasting = speedOf(body) * kept;
  const { x, y } = body.velocity;
  body.velocity =
    pullX === 0 && pullY === 0 && coasting < crawl
      ? still
      : limited({ x: x * kept + pullX / stepsPerSecond, y: y * kept + pullY / stepsPerSecond }, topSpeed);
  const { velocity } = body;
  shift(body, velocity.x / stepsPerSecond + carry.x, velocity.y / stepsPerSecond + carry.y, run, coasting);
  keepAboard(body, run);
}

function meetTheFloor(body: Body, run: ToyRun): void {
  const { course } = run;
  body.hops = 0;
  if (body.exit !== course.cellOf(body)) body.exit = -1;
  let isBorne: boolean | undefined;
  for (const piece of course.piecesAt(body)) {
    piece.meet?.(body, run);
    if (!isRolling(body)) return;
    isBorne ||= piece.bears?.(body, run) ?? isBorne;
  }
  if (isBorne ?? !course.pits.contains(body)) meetTile(body, run);
  else fall(body, run);
}

function meetTile(body: Body, run: ToyRun): void {
  const { ground, course } = run;
  const cell = course.cellOf(body);
  const { x, y } = course.flag;
  if (body.kind === "hedgehog" && lengthOf(body.x - x, body.y - y) < flagReach) {
    body.isDone = true;
    run.isFinished = run.bodies.every(({ kind, isDone }) => isDone || kind !== "hedgehog");
    run.events.push({ kind: run.isFinished ? "finish" : "home", body: run.bodies.indexOf(body) });
  } else if (
    isBurrow(ground.board.tiles.charAt(cell)) &&
    body.exit !== cell &&
    lengthOf((body.x % 1) - 0.5, (body.y % 1) - 0.5) < reach.burrow
  ) {
    body.exit = twinBurrow(ground.board, cell);
    Object.assign(body, ground.centreOf(body.exit));
    shift(body, 0, 0, run);
    separate(run);
    run.events.push({ kind: "burrow", cell, body: run.bodies.indexOf(body) });
  }
}
