import { at, range } from "../../../../engine/rules/lists";
import { isBurrow, twinBurrow } from "../../../../levels/board/board";
import { lengthOf, type Vector } from "../ground";
import { allRound } from "../toybox/tiles";
import type { Hint, ToyCourse } from "../toybox/toy";
import { ballRadius } from "../tuning";

/** Costs are whole numbers, so that the search can queue them in buckets. */
const costPerCell = 20;
const tolls = { mud: 3, besidePit: 1.3, flight: 0.9, runUp: 3 };
/** In cells. A longer leap needs a run-up. */
const easyLeap = 6;
/** Towards each point on the rim of a square. */
const rays: Vector[] = range(13 * 13)
  .map((index) => ({ x: (index % 13) - 6, y: Math.floor(index / 13) - 6 }))
  .filter(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) === 6)
  .map(({ x, y }) => ({ x: x / lengthOf(x, y), y: y / lengthOf(x, y) }));
/** A point may be a little too near a wall, since a ball can still pass close by it. */
const clearance = ballRadius * 0.7;

interface Link {
  from: number;
  cost: number;
}

/** A course as points half a cell apart, with the links that a ball might follow between them. */
export class Points {
  readonly count: number;
  linkCount = 0;
  private readonly columns: number;
  private readonly isWalled: boolean[];
  private readonly floorTolls: number[];
  /** For each point, the springs and burrows that lead straight to it. */
  private readonly leaps = new Map<number, Link[]>();

  constructor(
    private readonly course: ToyCourse,
    hints: readonly Hint[],
  ) {
    const { ground, walls, pits, mud } = course;
    this.columns = ground.board.width * 2;
    this.count = ground.board.tiles.length * 4;
    const places = range(this.count).map((point) => this.placeOf(point));
    this.isWalled = places.map((place) => walls.contains(place) || !!walls.contactWith(place, clearance));
    this.floorTolls = places.map((place, point) => {
      if (this.isWalled[point] || pits.contains(place) || pits.contactWith(place, 0.1)) return Infinity;
      return mud.contains(place) ? tolls.mud : pits.contactWith(place, ballRadius) ? tolls.besidePit : 1;
    });
    const obstacles = new Set(
      hints.flatMap(({ on, toll }) => (toll ? on.map((cell) => this.middleOf(cell)) : [])),
    );
    for (const { on, leap } of hints) if (leap) for (const cell of on) this.addLeaps(cell, leap, obstacles);
    Array.from(ground.board.tiles).forEach((symbol, cell) => {
      if (isBurrow(symbol))
        this.link(this.middleOf(cell), this.middleOf(twinBurrow(ground.board, cell)), 0.1);
    });
  }

  middleOf(cell: number): number {
    return this.nearest(this.course.ground.centreOf(cell));
  }

  /** The cost in cells from each point to the cheapest of some ends, each of which has a cost of its own. */
  costsTo(
    ends: readonly [cell: number, cost: number][],
    cellTolls: ReadonlyMap<number, number>,
  ): Float32Array {
    const pointTolls = this.tollsWith(cellTolls);
    const costs = new Float32Array(this.count).fill(Infinity);
    const buckets: (number[] | undefined)[] = [];
    const offer = (point: number, cost: number): void => {
      const whole = Math.round(cost);
      if (whole >= at(costs, point) || pointTolls[point] === Infinity) return;
      costs[point] = whole;
      (buckets[whole] ??= []).push(point);
    };
    for (const [cell, cost] of ends) offer(this.middleOf(cell), cost * costPerCell);
    for (let cost = 0; cost < buckets.length; cost++) {
      for (const reached of buckets[cost] ?? []) {
        if (costs[reached] !== cost) continue;
        for (const link of this.leaps.get(reached) ?? []) offer(link.from, cost + link.cost);
        for (const [x, y] of allRound) {
          if (this.isWalled[this.beside(reached, x, 0)] && this.isWalled[this.beside(reached, 0, y)])
            continue;
          const point = this.beside(reached, x, y);
          offer(point, cost + (x && y ? 0.7 : 0.5) * costPerCell * at(pointTolls, point));
        }
      }
      buckets[cost] = undefined;
    }
    return costs.map((cost) => cost / costPerCell);
  }

  /** By way of the best of the four points round a place. */
  costAt(costs: Float32Array, { x, y }: Vector): number {
    const [column, row] = [Math.floor(x * 2), Math.floor(y * 2)];
    let least = Infinity;
    for (let corner = 0; corner < 4; corner++) {
      const [across, down] = [corner % 2, Math.floor(corner / 2)];
      const cost = costs[this.beside(row * this.columns + column, across, down)] ?? Infinity;
      least = Math.min(least, cost + lengthOf((column + across) / 2 - x, (row + down) / 2 - y));
    }
    return least;
  }

  /** A toll holds for a cell's middle and the middles of its sides. A shut cell is shut to its corners. */
  private tollsWith(cellTolls: ReadonlyMap<number, number>): number[] {
    const all = [...this.floorTolls];
    for (const [cell, toll] of cellTolls) {
      for (const [x, y] of [[0, 0], ...allRound]) {
        const point = this.beside(this.middleOf(cell), x, y);
        if (this.isWalled[point] || (x && y && toll < Infinity)) continue;
        if (toll === Infinity || !(x || y) || this.floorTolls[point] !== 1) all[point] = toll;
      }
    }
    return all;
  }

  /** Along rays from a spring, to the firm ground beyond whatever is worth flying over. */
  private addLeaps(cell: number, range: number, obstacles: ReadonlySet<number>): void {
    const from = this.middleOf(cell);
    const landings = new Set<number>();
    for (const { x, y } of rays) {
      let hasCrossed = false;
      for (let step = 1; step <= range * 2; step++) {
        const point = this.beside(from, Math.round(x * step), Math.round(y * step));
        if (this.isWalled[point]) break;
        const toll = at(this.floorTolls, point);
        if (toll >= tolls.mud || obstacles.has(point)) hasCrossed = true;
        if (!hasCrossed || toll === Infinity || step < 3 || landings.has(point)) continue;
        landings.add(point);
        this.link(
          from,
          point,
          (step / 2) * tolls.flight + 1 + Math.max(0, step / 2 - easyLeap) * tolls.runUp,
        );
      }
    }
  }

  private link(from: number, to: number, cells: number): void {
    const links = this.leaps.get(to) ?? [];
    links.push({ from, cost: cells * costPerCell });
    this.leaps.set(to, links);
    this.linkCount++;
  }

  private placeOf(point: number): Vector {
    return { x: (point % this.columns) / 2, y: Math.floor(point / this.columns) / 2 };
  }

  private nearest({ x, y }: Vector): number {
    return Math.round(y * 2) * this.columns + Math.round(x * 2);
  }

  /** The edges wrap. */
  private beside(point: number, across: number, down: number): number {
    const { columns, count } = this;
    const column = point % columns;
    return (
      ((point - column + down * columns + 16 * count) % count) + ((column + across + 16 * columns) % columns)
    );
  }
}
