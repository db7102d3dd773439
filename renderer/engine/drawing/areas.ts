import type { Point } from "./paint";

/** A rectangle, in pixels or in cells. In pixels, its right and bottom edges are not part of it. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const pixelsIn = ({ left, top, right, bottom }: Area): number =>
  Math.max(0, right - left) * Math.max(0, bottom - top);

export const around = (a: Area, b: Area): Area => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

export const shared = (a: Area, b: Area): Area => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

export const grown = ({ left, top, right, bottom }: Area, by: number): Area => ({
  left: left - by,
  top: top - by,
  right: right + by,
  bottom: bottom + by,
});

/** The cells that a field of so many pixels shows round a point. */
export function areaAround([x, y]: Point, width: number, height: number, cellSize: number): Area {
  const [across, down] = [width / cellSize / 2, height / cellSize / 2];
  return { left: x - across, top: y - down, right: x + across, bottom: y + down };
}

export const isIn = ({ left, top, right, bottom }: Area, [x, y]: Point): boolean =>
  x >= left && x <= right && y >= top && y <= bottom;

export const onWholePixels = ({ left, top, right, bottom }: Area): Area => ({
  left: Math.floor(left),
  top: Math.floor(top),
  right: Math.ceil(right),
  bottom: Math.ceil(bottom),
});

/** At most `limit` areas that cover all the given ones and do not overlap. */
export function merged(areas: readonly Area[], limit: number): Area[] {
  const kept: Area[] = [];
  for (let area of areas) {
    for (;;) {
      let partner = kept.findIndex((other) => pixelsIn(shared(area, other)) > 0);
      if (partner < 0 && kept.length >= limit) {
        const growths = kept.map((other) => pixelsIn(around(area, other)) - pixelsIn(other));
        partner = growths.indexOf(Math.min(...growths));
      }
      if (partner < 0) break;
      area = kept.splice(partner, 1).reduce(around, area);
    }
    kept.push(area);
  }
  return kept;
}
