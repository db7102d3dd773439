import { at, sum } from "../../../engine/rules/lists";
import type { Ground } from "./ground";
import { WayField } from "./way-field";

/** The places to make for, in order, ending at the flag. */
export interface Itinerary {
  legs: WayField[];
  /** In cells of open floor. */
  cost: number;
}

function orders<Item>(items: readonly Item[]): Item[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first, index) => orders(items.toSpliced(index, 1)).map((rest) => [first, ...rest]));
}

/** Undefined if the flag, or an apple that is wanted, cannot be reached. */
export function planItinerary(ground: Ground, caution: number, wantsApples: boolean): Itinerary | undefined {
  const fields = new Map<string, WayField>();
  const legTo = (cell: number, visited: readonly number[]): WayField => {
    const gatesAreOpen = ground.keys.every((key) => visited.includes(key));
    const field =
      fields.get(`${cell} ${gatesAreOpen}`) ?? new WayField(ground, { cell, gatesAreOpen, caution });
    fields.set(`${cell} ${gatesAreOpen}`, field);
    return field;
  };
  const costTo = (cell: number, visited: readonly number[]): number =>
    legTo(cell, visited).costFrom(visited.at(-1) ?? ground.start);

  /** Apples come in any number, so they are taken nearest first. */
  const nearestFirst = (visited: number[], rest: number[]): number[] => {
    if (rest.length === 0) return visited;
    const costs = rest.map((cell) => costTo(cell, visited));
    const index = costs.indexOf(Math.min(...costs));
    return nearestFirst([...visited, at(rest, index)], rest.toSpliced(index, 1));
  };

  const candidates = wantsApples
    ? [nearestFirst([], [...ground.keys, ...ground.apples])]
    : [[], ...orders(ground.keys)];
  return candidates
    .map((order) => [...order, ground.flag])
    .map((stops) => ({
      legs: stops.map((cell, index) => legTo(cell, stops.slice(0, index))),
      cost: sum(stops.map((cell, index) => costTo(cell, stops.slice(0, index)))),
    }))
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost)[0];
}
