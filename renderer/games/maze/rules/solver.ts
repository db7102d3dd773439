import { type Direction, directions } from "../../../engine/rules/direction";
import type { Position, Slider, SlideMap } from "./slide";

export interface Solution {
  moves: Direction[];
  /** How many different solutions are this short. It can pass 2^53 on an open board. */
  count: bigint;
}

/** Where a slide leads: to a position's number, which is never negative, or to one of these. */
const [unknown, beingFollowed, nowhere, toFlag] = [-1, -2, -3, -4];

interface Visit {
  depth: number;
  routes: bigint;
  from: number;
  by: Direction;
}

/** Breadth-first search over the places where the hedgehog can stop. */
export class Solver {
  /** Slides that merge share their remainder, which keeps long arrow tracks linear. */
  private readonly outcomes: Int32Array;
  private readonly cellCount: number;

  constructor(private readonly slides: SlideMap) {
    this.cellCount = slides.board.tiles.length;
    this.outcomes = new Int32Array(this.cellCount * 4 * (slides.allKeys + 1)).fill(unknown);
  }

  solve(from: Position = this.slides.start): Solution | undefined {
    const start = from.keys * this.cellCount + from.cell;
    const visits = new Map<number, Visit>([[start, { depth: 0, routes: 1n, from: nowhere, by: 0 }]]);
    // A Map iterates in insertion order, entries added meanwhile included, so it is the queue too.
    for (const [place, { depth, routes }] of visits) {
      if (place === toFlag) break;
      for (const direction of directions) {
        const next = this.outcomeOf(place, direction);
        if (next === nowhere) continue;
        const known = visits.get(next);
        if (!known) visits.set(next, { depth: depth + 1, routes, from: place, by: direction });
        else if (known.depth === depth + 1) known.routes += routes;
      }
    }

    const arrival = visits.get(toFlag);
    if (!arrival) return undefined;
    const moves: Direction[] = [];
    for (let visit: Visit | undefined = arrival; visit?.depth; visit = visits.get(visit.from))
      moves.push(visit.by);
    return { moves: moves.reverse(), count: arrival.routes };
  }

  private outcomeOf(place: number, direction: Direction): number {
    const { outcomes, slides, cellCount } = this;
    const slider: Slider = { cell: place % cellCount, keys: Math.floor(place / cellCount), direction };
    const followed: number[] = [];
    let outcome = unknown;
    while (outcome === unknown) {
      const number = slides.numberOf(slider);
      outcome = outcomes[number] ?? unknown;
      if (outcome === beingFollowed) outcome = nowhere;
      if (outcome !== unknown) break;
      outcomes[number] = beingFollowed;
      followed.push(number);
      const end = slides.step(slider);
      if (end === "flag") outcome = toFlag;
      else if (end === "pit") outcome = nowhere;
      else if (end !== "sliding") outcome = slider.keys * cellCount + slider.cell;
    }
    for (const number of followed) outcomes[number] = outcome;
    return outcome;
  }
}

export function spelled(moves: readonly Direction[]): string {
  return moves.map((direction) => "URDL"[direction]).join("");
}
