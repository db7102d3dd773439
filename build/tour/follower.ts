import { at, range } from "../../renderer/engine/rules/lists";
import type { Vector } from "../../renderer/games/roll/rules/ground";
import type { Body } from "../../renderer/games/roll/rules/run";
import { toyTile } from "../../renderer/games/roll/rules/toybox/tiles";
import type { ToyRun } from "../../renderer/games/roll/rules/toybox/toy";
import { type Lane, laneOf, raftAt } from "../../renderer/games/roll/rules/toys/raft";
import { stepsToShut } from "../../renderer/games/roll/rules/toys/timed-gate";
import { stepsPerSecond } from "../../renderer/games/roll/rules/tuning";
import { cellsOf } from "../../renderer/levels/board/board";
import { distance, type Spot, spotsPerCell } from "./line";

/** What a hand wants of one body. */
export interface Wish {
  body: Body;
  velocity: Vector;
  /** How the velocity is about to change, in a second. */
  change: Vector;
}

/** Where a line crosses by raft. */
interface Ferry {
  lane: Lane;
  first: number;
  last: number;
}

const still = { x: 0, y: 0 };
/** In cells from the water: where to wait for a raft. */
const quay = 1.25;

function towards(from: Vector, to: Vector, speed: number): Vector {
  const scale = speed / (distance(from, to) || 1);
  return { x: (to.x - from.x) * scale, y: (to.y - from.y) * scale };
}

/** Keeps one hedgehog's place on its line, and says where it should go next. */
export class Follower {
  index = 0;
  private readonly done = new Set<Spot>();
  private readonly ferries: Ferry[];
  private isGoingBack = false;
  private wasFallen = false;

  constructor(
    private readonly line: Spot[],
    { ground }: ToyRun,
    private readonly lateSeconds: number,
  ) {
    this.ferries = cellsOf(ground.board, toyTile.raft).flatMap((cell) => {
      const lane = laneOf(ground, cell);
      if (!lane) return [];
      const { from, heading } = lane;
      const [a, b] = [0, lane.length].map((cells) =>
        line.findIndex(
          (spot) => distance(spot, { x: from.x + heading.x * cells, y: from.y + heading.y * cells }) < 0.3,
        ),
      ) as [number, number];
      return Math.min(a, b) < 0 ? [] : { lane, first: Math.min(a, b), last: Math.max(a, b) };
    });
  }

  /** In cells. */
  get left(): number {
    return (this.line.length - this.index) / spotsPerCell;
  }

  /** `body` and `run` are as the hand saw them, a moment ago. */
  wish(body: Body, run: ToyRun): Wish | undefined {
    if (body.fallLeft > 0) {
      this.wasFallen = true;
      return undefined;
    }
    const place = this.guess(body);
    if (this.wasFallen) this.rejoin(body, run);
    const end = this.nextErrand(body, run);
    this.index = this.nearest(place, this.index - 6, Math.min(end, this.index + 10));
    if (body.flightLeft === 0 && !this.canSee(body, this.spot(this.index), run)) this.rejoin(body, run);
    return this.conkerWish(end, run) ?? this.raftWish(body, run) ?? this.lineWish(body, run, end);
  }

  private spot(index: number): Spot {
    return at(this.line, Math.max(0, Math.min(this.line.length - 1, index)));
  }

  private guess({ x, y, velocity }: Body): Vector {
    return { x: x + velocity.x * this.lateSeconds, y: y + velocity.y * this.lateSeconds };
  }

  private nearest(place: Vector, from: number, to: number): number {
    let best = Math.max(0, Math.min(from, to));
    for (let index = best; index <= to; index++)
      if (distance(place, this.spot(index)) < distance(place, this.spot(best))) best = index;
    return best;
  }

  private canSee(from: Vector, to: Vector, { course, ground }: ToyRun): boolean {
    const count = Math.ceil(distance(from, to) * 2);
    return range(count).every((step) => {
      const way = towards(from, to, step / 2);
      return !course.walls.contains(ground.onBoard({ x: from.x + way.x, y: from.y + way.y }));
    });
  }

  /** After a fall or a knock, at the nearest point in sight that it has passed. */
  private rejoin(body: Body, run: ToyRun): void {
    const seen = range(this.index + 1)
      .sort((a, b) => distance(body, this.spot(a)) - distance(body, this.spot(b)))
      .slice(0, 60)
      .find((index) => this.canSee(body, this.spot(index), run));
    this.index = seen ?? this.index;
    if (this.wasFallen) for (const spot of this.line.slice(this.index)) this.done.delete(spot);
    this.wasFallen = false;
  }

  /** The index of the first errand that is still to do, or else of the line's end. */
  private nextErrand(body: Body, run: ToyRun): number {
    const index = this.line.findIndex((spot, own) => {
      if (!spot.errand || this.done.has(spot)) return false;
      if (own > this.index + 16 || !this.isDone(own, body, run)) return true;
      this.done.add(spot);
      if (spot.errand === "burrow") this.index = own + 1;
      return false;
    });
    return index < 0 ? this.line.length - 1 : index;
  }

  private isDone(index: number, body: Body, run: ToyRun): boolean {
    const spot = this.spot(index);
    const { errand, conkerGoal } = spot;
    if (errand === "burrow") return distance(body, this.spot(index + 1)) < 1.5;
    if (errand === "key") return run.taken.includes(run.course.cellOf(spot));
    if (conkerGoal)
      return run.bodies.some(
        (other) => other.kind === "conker" && distance(other, conkerGoal) < (other.isDone ? 1 : 0.3),
      );
    return stepsToShut(run) > 3.7 * stepsPerSecond || distance(this.guess(body), spot) < 0.3;
  }

  private conkerWish(end: number, run: ToyRun): Wish | undefined {
    const { conkerGoal } = this.spot(end);
    if (!conkerGoal || end > this.index + 2) return undefined;
    const [body] = run.bodies
      .filter(({ kind, isDone }) => kind === "conker" && !isDone)
      .sort((a, b) => distance(a, conkerGoal) - distance(b, conkerGoal));
    return body && { body, velocity: towards(body, conkerGoal, 2.5), change: still };
  }

  /** It waits on the quay, boards a raft that will stay a moment longer, and keeps to its middle. */
  private raftWish(body: Body, run: ToyRun): Wish | undefined {
    const ferry = this.ferries.find(
      ({ first, last }) => this.index > first - 4 * spotsPerCell && this.index <= last + 1,
    );
    if (!ferry) return undefined;
    const { lane, first, last } = ferry;
    const raftIn = (seconds: number): Vector =>
      raftAt(lane, run.steps + Math.round(seconds * stepsPerSecond));
    const settle = (from: Vector, to: Vector): Wish => ({
      body,
      velocity: towards(from, to, Math.min(3, 1.8 * distance(from, to))),
      change: still,
    });
    const isAt = (index: number, seconds: number): boolean =>
      distance(raftIn(this.lateSeconds + seconds), this.spot(index)) < 0.4;
    const isAboard = distance(body, raftIn(0)) < 0.7;
    if (isAboard && isAt(last, 0) && isAt(last, 0.5)) return undefined;
    if (isAboard) return settle(body, raftIn(0));
    if (this.index > (first + last) / 2) return undefined;
    const isNear = distance(body, this.spot(first)) < quay + 1;
    const isBoarding = isAt(first, 0.3) && isAt(first, isNear ? 0.7 : 1.4);
    return settle(this.guess(body), this.spot(isBoarding ? first : first - (quay + 0.5) * spotsPerCell));
  }

  private lineWish(body: Body, run: ToyRun, end: number): Wish {
    const { index } = this;
    const place = this.guess(body);
    const isShutOut = range(6).some((ahead) => this.spot(index + ahead).symbol === toyTile.timedGate);
    const button = this.line.findLastIndex(({ errand }, own) => errand === "switch" && own < index + 8);
    this.isGoingBack = button >= 0 && stepsToShut(run) <= 0 && (this.isGoingBack || isShutOut);
    if (this.isGoingBack)
      return { body, velocity: towards(place, this.spot(Math.max(button, index - 6)), 3), change: still };
    const here = this.spot(index);
    if (end - index < 4)
      return {
        body,
        velocity: towards(
          place,
          this.spot(end),
          Math.min(here.speed, 1 + 3 * distance(body, this.spot(end))),
        ),
        change: still,
      };
    const next = this.spot(index + 3);
    const velocityOn = (axis: keyof Vector): number =>
      here.heading[axis] * here.speed + (here[axis] - place[axis]) * 1.5;
    const changeOn = (axis: keyof Vector): number =>
      ((next.heading[axis] * next.speed - here.heading[axis] * here.speed) * here.speed * spotsPerCell) / 3;
    return {
      body,
      velocity: { x: velocityOn("x"), y: velocityOn("y") },
      change: { x: changeOn("x"), y: changeOn("y") },
    };
  }
}
