import { at, range } from "../../renderer/engine/rules/lists";
import { lengthOf, type Vector } from "../../renderer/games/roll/rules/ground";
import { toyTile } from "../../renderer/games/roll/rules/toybox/tiles";
import type { ToyCourse } from "../../renderer/games/roll/rules/toybox/toy";
import { isBurrow, tile } from "../../renderer/levels/board/board";

/** How briskly a line is taken, in cells and seconds. */
export interface Pace {
  cruise: number;
  /** The most pull that it spends on a bend, or on braking. */
  grip: number;
  /** The share of its cruise that it keeps beside a pit. */
  nerve: number;
}

/** A point of a line. */
export interface Spot extends Vector {
  /** The tile there. */
  symbol: string;
  speed: number;
  heading: Vector;
  /** What happens at a written point, which a hand may not pass before it has. */
  errand?: "burrow" | "prize" | "switch" | "help";
  /** Where a conker or another hoglet is to be rolled first. */
  goal?: Vector;
}

export const spotsPerCell = 4;
export const distance = (a: Vector, b: Vector): number => lengthOf(a.x - b.x, a.y - b.y);

interface Mark extends Vector {
  speed?: number;
  goal?: Vector;
}

/** "4,7" is a column and a row, "4,7@6" is reached at six cells a second, and at "4,7>9,2" another body is first rolled to 9,2. */
function markOf(text: string): Mark {
  const [place = "", speed] = text.split("@");
  const [own, goal] = place.split(">").map((pair) => {
    const [x = 0, y = 0] = pair.split(",").map(Number);
    return { x: x + 0.5, y: y + 0.5 };
  });
  return { x: 0, y: 0, ...own, goal, speed: speed ? Number(speed) : undefined };
}

function headingOf(from: Vector, to: Vector): Vector {
  const length = distance(from, to) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

/** A curve through the marks, with the speed to have at each point of it. */
export function lineOf(text: string, course: ToyCourse, pace: Pace): Spot[] {
  const marks = text.split(" ").map(markOf);
  const symbolAt = ({ x, y }: Vector): string => course.ground.tileAt(x, y);
  const isTunnel = (from: Vector, to: Vector): boolean =>
    isBurrow(symbolAt(from)) && symbolAt(from) === symbolAt(to);
  const tangentAt = (index: number): Vector => {
    const mark = at(marks, index);
    const [into, out] = [marks[index - 1] ?? mark, marks[index + 1] ?? mark];
    const [a, b] = [
      headingOf(isTunnel(into, mark) ? mark : into, mark),
      headingOf(mark, isTunnel(mark, out) ? mark : out),
    ];
    return headingOf({ x: -a.x, y: -a.y }, b);
  };
  const errandAt = (mark: Mark, next: Mark): Spot["errand"] => {
    if (mark.goal) return "help";
    if (isTunnel(mark, next)) return "burrow";
    if (symbolAt(mark) === tile.key) return "prize";
    return symbolAt(mark) === toyTile.switch ? "switch" : undefined;
  };
  const places = marks.flatMap((from, index) => {
    const to = marks[index + 1] ?? from;
    const length = isTunnel(from, to) ? 0 : distance(from, to);
    const count = Math.max(1, Math.round(length * spotsPerCell));
    const [out, into] = [tangentAt(index), tangentAt(Math.min(index + 1, marks.length - 1))];
    return range(count).map((step) => {
      const [t, s] = [step / count, 1 - step / count];
      const along = (axis: keyof Vector): number =>
        from[axis] +
        (to[axis] - from[axis]) * t * t * (3 - 2 * t) +
        length * s * t * (out[axis] * s - into[axis] * t);
      const extras = step === 0 && { errand: errandAt(from, to), goal: from.goal };
      return { x: along("x"), y: along("y"), wanted: to.speed, ...extras };
    });
  });
  const spots = places.map((place, index): Spot => {
    const [before, after] = [places[index - 1] ?? place, places[index + 1] ?? place];
    const heading =
      distance(place, after) > 1 || after === place ? headingOf(before, place) : headingOf(place, after);
    return { ...place, heading, symbol: symbolAt(place), speed: 0 };
  });
  const isByPit = ({ x, y }: Vector): boolean =>
    range(9).some(
      (near) => symbolAt({ x: x + (near % 3) - 1, y: y + Math.floor(near / 3) - 1 }) === tile.pit,
    );
  for (let index = spots.length - 1; index >= 0; index--) {
    const spot = at(spots, index);
    const grip = pace.grip * (spot.symbol === toyTile.ice ? 0.5 : 1);
    const bend = distance((spots[index - 4] ?? spot).heading, (spots[index + 4] ?? spot).heading) / 2;
    const next = spots[index + 1]?.speed ?? 0.6 * pace.cruise;
    spot.speed =
      at(places, index).wanted ??
      Math.min(
        pace.cruise * (isByPit(spot) ? pace.nerve : 1),
        Math.sqrt(grip / bend),
        Math.sqrt(next * next + (2 * grip) / spotsPerCell),
      );
  }
  return spots;
}
