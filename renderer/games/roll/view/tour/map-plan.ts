import type { Point } from "../../../../engine/drawing/paint";
import { at, range } from "../../../../engine/rules/lists";

/** One place on the map, in cells. The way leaves at the top where it came in at the bottom, so places stack. */
export interface MapPlan {
  columns: number;
  rows: number;
  /** Points close together, from the bottom to the top. */
  way: readonly Point[];
  /** Where the six courses and then the prize lie, as indices into `way`. */
  stops: readonly number[];
  /** Two open stretches of the way, for toys. */
  bends: readonly Point[];
  ponds: readonly Point[];
  sign: Point;
}

const pointsPerLeg = 10;

/** A Catmull-Rom curve through some points. */
function curveThrough(points: readonly Point[]): Point[] {
  const pointAt = (index: number): Point => at(points, Math.max(0, Math.min(points.length - 1, index)));
  return range((points.length - 1) * pointsPerLeg + 1).map((step) => {
    const [leg, t] = [Math.floor(step / pointsPerLeg), (step % pointsPerLeg) / pointsPerLeg];
    const along = (axis: 0 | 1): number => {
      const [a, b, c, d] = [
        pointAt(leg - 1)[axis],
        pointAt(leg)[axis],
        pointAt(leg + 1)[axis],
        pointAt(leg + 2)[axis],
      ];
      return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
    };
    return [along(0), along(1)];
  });
}

/** Takes pairs such as "3,4", and a star marks a stop. */
function wayOf(text: string): Pick<MapPlan, "way" | "stops"> {
  const words = text.split(" ");
  return {
    way: curveThrough(
      words.map((word): Point => [Number.parseFloat(word), Number.parseFloat(at(word.split(","), 1))]),
    ),
    stops: words.flatMap((word, index) => (word.endsWith("*") ? index * pointsPerLeg : [])),
  };
}

export const widePlan: MapPlan = {
  columns: 36,
  rows: 21,
  ...wayOf(
    "3,21 3.2,18 5,15.8 8.6,15.8* 13.2,17.4 17.8,16.4* 22.4,14.8 27,16* 31.6,15.6 33.4,11.6 32.6,7.6 29,5* 24.6,3.8 20.2,5.2* 15.8,6.2 11.4,4.8* 6.8,6.4 3.4,5* 3,2 3,0",
  ),
  bends: [
    [33.5, 11.5],
    [3.5, 18.5],
  ],
  ponds: [
    [26, 10.5],
    [4, 10.5],
  ],
  sign: [15, 10.8],
};

export const tallPlan: MapPlan = {
  columns: 22,
  rows: 35,
  ...wayOf(
    "4,35 4,33 5.4,29.8* 11,30.6 16,29.2* 19,25 16.6,20.6* 11,19.4 5.8,20.4* 2.8,16 5.4,11.6* 11,12.4 16.2,11.2* 18.6,6.6 14.4,3.6* 8.6,4.4 4.6,2.6 4,0",
  ),
  bends: [
    [8.5, 4.5],
    [19.5, 25.5],
  ],
  ponds: [
    [11.5, 16],
    [20.5, 1.5],
  ],
  sign: [7.6, 25.1],
};
