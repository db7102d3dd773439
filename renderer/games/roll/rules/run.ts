import { type Board, isBurrow, tile, twinBurrow } from "../../../levels/board/board";
import { type Ball, bounced, type Knock, rolled, still } from "./ball";
import { Ground, lengthOf, type Vector } from "./ground";
import { degreesOf, levelInput } from "./tilt-input";
import { ballRadius, fallSteps, reach } from "./tuning";

/** `body` counts in the run's bodies, and is the first if left out. */
export type RunEvent = { body?: number } & (
  | ({ kind: "knock" | "clack" } & Knock)
  | { kind: "key" | "apple" | "burrow" | "toy"; cell: number }
  | { kind: "fall" | "return" | "hop" | "land" | "home" | "finish" }
);

/** Something that rolls. */
export interface Body extends Ball {
  kind: "hedgehog" | "conker";
  radius: number;
  /** The cell where it comes back after a fall. */
  home: number;
  /** The burrow or spring that it has used and not yet left, or -1. */
  exit: number;
  /** Steps until it is back from a fall, or 0. */
  fallLeft: number;
  /** Steps until it lands, or 0. */
  flightLeft: number;
  /** How often in a row it has hopped out of a pinch. */
  hops: number;
  /** How often in a row springs have thrown it. */
  throws: number;
  /** It has reached the flag, or plugs a pit. */
  isDone: boolean;
}

/** One version of the rules. */
export interface Physics<Own extends Run = Run> {
  start(board: Board): Own;
  step(run: Own, input: number): Own;
  /** Hedgehogs first. */
  bodiesOf(run: Own): readonly Body[];
}

export interface Run {
  physics: Physics;
  ground: Ground;
  /** The first hedgehog that is still on its way. */
  ball: Ball;
  /** What toys remember: a step of the clock, by cell. */
  memory: ReadonlyMap<number, number>;
  input: number;
  /** The clock, which starts when the ball first moves. */
  steps: number;
  /** The cells of the keys and apples taken, in order. A fallen ball comes back at the last. */
  taken: readonly number[];
  /** Steps until a fallen ball is back, or 0. */
  fallLeft: number;
  falls: number;
  /** The burrow that the ball has come out of and not yet left. */
  exit?: number;
  isFinished: boolean;
  /** Under rules 2 only. */
  hasRails?: boolean;
  /** What happened in the last step. */
  events: readonly RunEvent[];
}

const restingOn = (ground: Ground, cell: number): Ball => ({ ...ground.centreOf(cell), velocity: still });

export const firstPhysics: Physics = {
  start: (board) => startRun(new Ground(board)),
  step,
  bodiesOf: ({ ball, ground, taken, exit = -1, fallLeft, isFinished }) => [
    {
      ...ball,
      kind: "hedgehog",
      radius: ballRadius,
      home: taken.at(-1) ?? ground.start,
      exit,
      fallLeft,
      flightLeft: 0,
      hops: 0,
      throws: 0,
      isDone: isFinished,
    },
  ],
};

export function startRun(ground: Ground): Run {
  const ball = restingOn(ground, ground.start);
  return {
    physics: firstPhysics,
    ground,
    ball,
    memory: new Map(),
    input: levelInput,
    steps: 0,
    taken: [],
    fallLeft: 0,
    falls: 0,
    isFinished: false,
    events: [],
  };
}

export const keysLeft = ({ ground, taken }: Run): number =>
  ground.keys.filter((key) => !taken.includes(key)).length;

export const applesTaken = (run: Run): number => run.taken.length - run.ground.keys.length + keysLeft(run);

export function step(run: Run, input: number): Run {
  const { ground } = run;
  if (run.isFinished) return run;
  const next: Run = { ...run, input, steps: run.steps + 1, events: [] };
  if (run.steps === 0 && input === levelInput) return { ...next, steps: 0 };
  if (run.fallLeft > 1) return { ...next, fallLeft: run.fallLeft - 1 };
  if (run.fallLeft === 1) {
    const ball = restingOn(ground, run.taken.at(-1) ?? ground.start);
    return { ...next, ball, fallLeft: 0, events: [{ kind: "return" }] };
  }
  const { ball, knock } = bounced(ground, rolled(ground, run.ball, degreesOf(input)), keysLeft(run) === 0);
  next.ball = { ...ground.onBoard(ball), velocity: ball.velocity };
  if (knock) next.events = [{ kind: "knock", ...knock }];
  return afterMeetings(next, run.ball, ball);
}

/** How near a point comes to the way from one place to another, so that no speed skips anything. */
function nearestApproach(from: Vector, to: Vector, point: Vector): number {
  const [wayX, wayY, x, y] = [to.x - from.x, to.y - from.y, point.x - from.x, point.y - from.y];
  const share = Math.max(0, Math.min(1, (x * wayX + y * wayY) / (wayX * wayX + wayY * wayY || 1)));
  return lengthOf(x - wayX * share, y - wayY * share);
}

/** Acts on whatever the ball met on its way. `to` may lie beyond an edge. */
function afterMeetings(before: Run, from: Vector, to: Ball): Run {
  const { ground } = before;
  let run = before;
  const withEvent = (event: RunEvent, changes: Partial<Run>): Run => ({
    ...run,
    ...changes,
    events: [...run.events, event],
  });
  const fallen = (): Run =>
    withEvent({ kind: "fall" }, { fallLeft: fallSteps, falls: run.falls + 1, exit: undefined });

  for (let y = Math.floor(to.y) - 0.5; y < to.y + 1.5; y++) {
    for (let x = Math.floor(to.x) - 0.5; x < to.x + 1.5; x++) {
      const [cell, symbol] = [ground.cellAt(x, y), ground.tileAt(x, y)];
      if (symbol === tile.floor || symbol === tile.hedge) continue;
      const distance = nearestApproach(from, to, { x, y });
      if (symbol === tile.pit && distance < reach.pit) return fallen();
      if (symbol === tile.flag && distance < reach.flag)
        return withEvent({ kind: "finish" }, { isFinished: true });
      if (isBurrow(symbol) && distance < reach.burrow) {
        if (cell === run.exit) return run;
        const exit = twinBurrow(ground.board, cell);
        return withEvent(
          { kind: "burrow", cell },
          { exit, ball: { ...ground.centreOf(exit), velocity: to.velocity } },
        );
      }
      if (
        (symbol === tile.key || symbol === tile.apple) &&
        distance < reach.prize &&
        !run.taken.includes(cell)
      )
        run = withEvent(
          { kind: symbol === tile.key ? "key" : "apple", cell },
          { taken: [...run.taken, cell] },
        );
    }
  }
  const hole = ground.toHole(to.x, to.y);
  if (hole && lengthOf(hole.x, hole.y) < reach.pit) return fallen();
  return run.exit === undefined ? run : { ...run, exit: undefined };
}
