import { at, range } from "../../renderer/engine/rules/lists";
import type { Vector } from "../../renderer/games/roll/rules/ground";
import type { Body } from "../../renderer/games/roll/rules/run";
import { toyTile } from "../../renderer/games/roll/rules/toybox/tiles";
import type { ToyRun } from "../../renderer/games/roll/rules/toybox/toy";
import { type Lane, laneOf, raftAt } from "../../renderer/games/roll/rules/toys/raft-lane";
import { stepsToShut } from "../../renderer/games/roll/rules/toys/timed-gate";
import { stepsPerSecond } from "../../renderer/games/roll/rules/tuning";
import { cellsOf } from "../../renderer/levels/board/board";
import { helperFor, isErrandDone } from "./errands";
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
  private index = 0;
  private done = new Set<Spot>();
  private readonly ferries: Ferry[];
  private isGoingBack = false;
  private isLost = true;

  constructor(
    private readonly line: Spot[],
    { ground }: ToyRun,
    private readonly lateSeconds: number,
    private readonly cruise: number,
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

  /** `body` and `run` are as the hand saw them, a moment ago. */
  wish(body: Body, run: ToyRun): Wish | undefined {
    if (body.fallLeft > 0) {
      this.isLost = true;
      return undefined;
    }
    const place = this.guess(body);
    if (this.isLost) this.rejoin(body, run);
    const end = this.nextErrand(body, run);
    this.index = this.nearest(place, this.index - 6, Math.min(end, this.index + 10));
    this.isLost = body.flightLeft === 0 && !this.canSee(body, this.spot(this.index), run);
    return this.helperWish(end, body, run) ?? this.raftWish(body, run) ?? this.lineWish(body, run, end);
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

  /** After a fall, a knock or a spell unminded: at the nearest point in sight. */
  private rejoin(body: Body, run: ToyRun): void {
    const isAlone = run.course.starts.length === 1;
    const seen = range(isAlone ? this.index + 1 : this.line.length)
      .sort((a, b) => distance(body, this.spot(a)) - distance(body, this.spot(b)))
      .slice(0, 60)
      .find((index) => this.canSee(body, this.spot(index), run));
    this.index = seen ?? this.index;
    this.done = new Set(
      this.line.filter((spot, own) => own < this.index && (!isAlone || this.done.has(spot))),
    );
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
    const isSure = spot.errand === "switch" && distance(this.guess(body), spot) < 0.3;
    return isSure || isErrandDone(this.line, index, body, run);
  }

  private helperWish(end: number, body: Body, run: ToyRun): Wish | undefined {
    const { goal } = this.spot(end);
    const helper = goal && end <= this.index + 8 && helperFor(goal, body, run);
    return helper
      ? { body: helper, velocity: towards(helper, goal, 0.75 * this.cruise), change: still }
      : undefined;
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
    const isBoarding = isAt(first, 0.3) && isAt(first, 0.2 + 0.55 * distance(body, this.spot(first)));
    return settle(this.guess(body), this.spot(isBoarding ? first : first - (quay + 0.5) * spotsPerCell));
  }

  private lineWish(body: Body, run: ToyRun, end: number): Wish {
    const { index } = this;
    const place = this.guess(body);
    const isShutOut = range(6).some((ahead) => this.spot(index + ahead).symbol === toyTile.timedGate);
    const button = this.line.findLastIndex(
      ({ errand }, own) => (errand === "switch" || errand === "help") && own < index + 8,
    );
    this.isGoingBack = button >= 0 && stepsToShut(run) <= 0 && (this.isGoingBack || isShutOut);
    if (this.isGoingBack && this.spot(button).goal) this.done.delete(this.spot(button));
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
