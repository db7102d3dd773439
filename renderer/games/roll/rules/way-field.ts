import { at, range } from "../../../engine/rules/lists";
import { isBurrow, tile, twinBurrow } from "../../../levels/board/board";
import { type Ground, lengthOf, type Vector } from "./ground";

const headings = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
] as const;
/** Costs are whole numbers, so that the search can queue them in buckets. */
const stride = { straight: 10, diagonal: 14 };
const mudCost = 2.5;
const burrowRimCost = 3;
/** Distances from the middle of a hole. A bridge one cell wide runs at 1. */
const holeMargin = { least: 0.7, easy: 1.3 };
/** The ball's radius and a little more, less what a glancing touch can spare. */
const wallMargin = 0.33;

export interface Destination {
  cell: number;
  gatesAreOpen: boolean;
  /** How many cells of detour one cell beside a pit is worth. */
  caution: number;
}

/** The cheapest way to one cell from everywhere, over points half a cell apart. */
export class WayField {
  private readonly columns: number;
  private readonly costs: number[];
  private readonly onward: (number | undefined)[] = [];

  constructor(
    readonly ground: Ground,
    readonly destination: Destination,
  ) {
    this.columns = ground.board.width * 2;
    const tolls = range(ground.board.tiles.length * 4).map((node) => this.tollAt(this.placeOf(node)));
    this.costs = tolls.map(() => Infinity);
    this.spread(tolls);
  }

  placeOf(node: number): Vector {
    return { x: (node % this.columns) / 2, y: Math.floor(node / this.columns) / 2 };
  }

  /** Infinity if there is no way. */
  costFrom(cell: number): number {
    return at(this.costs, this.nodeAt(this.ground.centreOf(cell))) / (2 * stride.straight);
  }

  /** Undefined at the destination. */
  after(node: number): number | undefined {
    return this.onward[node];
  }

  /** The nearest point from which there is a way. */
  nearest(place: Vector): number | undefined {
    let best: { node?: number; distance: number } = { distance: Infinity };
    for (const [x, y] of [[0, 0], ...headings]) {
      const node = this.nodeAt({ x: place.x + x / 2, y: place.y + y / 2 });
      const way = this.ground.between(place, this.placeOf(node));
      const distance = lengthOf(way.x, way.y);
      if (at(this.costs, node) < Infinity && distance < best.distance) best = { node, distance };
    }
    return best.node;
  }

  /** Where a ball is once it has got to a point: at the twin, if that is a burrow's mouth. */
  through(node: number): number {
    const { ground } = this;
    const { x, y } = this.placeOf(node);
    const isMouth = x % 1 > 0 && y % 1 > 0 && isBurrow(ground.tileAt(x, y));
    return isMouth ? this.nodeAt(ground.centreOf(twinBurrow(ground.board, ground.cellAt(x, y)))) : node;
  }

  isNearHole(place: Vector): boolean {
    return this.holeDistanceAt(place) < holeMargin.easy;
  }

  /** What a step here costs, against one on open floor. Infinity where the ball cannot or must not be. */
  tollAt(place: Vector): number {
    const { ground, destination } = this;
    let toll = 1;
    for (const [across, down] of headings.slice(4)) {
      const [x, y] = [place.x + across * wallMargin, place.y + down * wallMargin];
      const symbol = ground.tileAt(x, y);
      if (ground.isSolid(x, y, destination.gatesAreOpen)) return Infinity;
      if (symbol === tile.flag && destination.cell !== ground.flag) return Infinity;
      if (symbol === tile.mud) toll = Math.max(toll, mudCost);
      if (isBurrow(symbol)) toll = burrowRimCost;
    }
    const holeDistance = this.holeDistanceAt(place);
    if (holeDistance < holeMargin.least) return Infinity;
    return toll + ((holeMargin.easy - holeDistance) / (holeMargin.easy - 1)) * destination.caution;
  }

  private holeDistanceAt({ x, y }: Vector): number {
    const way = this.ground.toHole(x, y);
    return way ? Math.min(holeMargin.easy, lengthOf(way.x, way.y)) : holeMargin.easy;
  }

  private nodeAt({ x, y }: Vector): number {
    const place = this.ground.onBoard({ x: Math.round(x * 2) / 2, y: Math.round(y * 2) / 2 });
    return place.y * 2 * this.columns + place.x * 2;
  }

  private spread(tolls: number[]): void {
    const { ground, costs } = this;
    const goal = this.nodeAt(ground.centreOf(this.destination.cell));
    const buckets = [[goal]];
    costs[goal] = 0;
    for (let cost = 0; cost < buckets.length; cost++) {
      for (const reached of buckets[cost] ?? []) {
        if (costs[reached] !== cost) continue;
        // A ball gets to a burrow by rolling into its twin.
        const place = this.placeOf(this.through(reached));
        const beside = (x: number, y: number): number =>
          this.nodeAt({ x: place.x + x / 2, y: place.y + y / 2 });
        for (const [x, y] of headings) {
          const node = beside(x, y);
          if (at(tolls, beside(x, 0)) + at(tolls, beside(0, y)) === Infinity) continue;
          const total = cost + Math.round((x && y ? stride.diagonal : stride.straight) * at(tolls, node));
          if (total >= at(costs, node)) continue;
          costs[node] = total;
          this.onward[node] = beside(0, 0);
          (buckets[total] ??= []).push(node);
        }
      }
    }
  }
}
