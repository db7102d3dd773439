import { directions, neighbour, stepX, stepY } from "../../../engine/rules/direction";
import { arrowTiles, type Board, burrowTiles, tile } from "../../../levels/board/board";
import { type Kind, longMoveCells } from "./appraisal";
import { type Slider, SlideMap } from "./slide";

/** What a route has made use of, as bits. No route uses a pit. */
export const uses: Record<Kind | "wrap", number> = {
  pits: 0,
  mud: 1,
  arrows: 2,
  burrows: 4,
  gates: 8,
  wrap: 16,
};

const usesByTile: Record<string, number | undefined> = {
  [tile.mud]: uses.mud,
  [tile.gate]: uses.gates,
  ...Object.fromEntries(Array.from(arrowTiles, (arrow) => [arrow, uses.arrows])),
  ...Object.fromEntries(Array.from(burrowTiles, (digit) => [digit, uses.burrows])),
};

export interface Route {
  par: number;
  isUnique: boolean;
  longMoves: number;
  used: number;
}

/** Longer slides go round in circles, or are too long to follow by eye. */
const longestSlide = 80;

/** The search is breadth-first, so the first route to arrive is a shortest one. */
function arrive(known: Route | undefined, from: Route, length: number, used: number): Route {
  if (known?.par === from.par + 1) known.isUnique = false;
  return (
    known ?? {
      par: from.par + 1,
      isUnique: from.isUnique,
      longMoves: from.longMoves + Number(length >= longMoveCells),
      used,
    }
  );
}

/** The level that a flag on each cell would make, for every cell in one search. */
export function flagSites(board: Board): (Route | undefined)[] {
  const { width, height, tiles } = board;
  const slides = new SlideMap(board);
  const sites = Array<Route | undefined>(tiles.length).fill(undefined);
  const stops = new Map<number, Route>([
    [slides.start.cell, { par: 0, isUnique: true, longMoves: 0, used: 0 }],
  ]);

  for (const [place, from] of stops) {
    for (const direction of directions) {
      const slider: Slider = {
        cell: place % tiles.length,
        keys: Math.floor(place / tiles.length),
        direction,
      };
      let used = from.used;
      let length = 0;
      let end = "sliding";
      while (end === "sliding" && length < longestSlide) {
        const straightOn = slider.cell + stepX[slider.direction] + stepY[slider.direction] * width;
        const entered = neighbour(slider.cell, slider.direction, width, height);
        end = slides.step(slider);
        if (end === "blocked") break;
        length++;
        if (entered !== straightOn) used |= uses.wrap;
        if (tiles[entered] === tile.floor) sites[entered] = arrive(sites[entered], from, length, used);
        else used |= usesByTile[tiles.charAt(entered)] ?? 0;
      }
      const stop = slider.keys * tiles.length + slider.cell;
      if (end === "blocked" || end === "mud") stops.set(stop, arrive(stops.get(stop), from, length, used));
    }
  }
  return sites;
}
