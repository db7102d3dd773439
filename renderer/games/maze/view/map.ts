import { mix } from "../../../engine/drawing/motion";
import { type Painter, placed, type Point, stroke } from "../../../engine/drawing/paint";
import { at, range } from "../../../engine/rules/lists";
import { Random } from "../../../engine/rules/random";
import { paletteOf } from "../../../levels/art/palettes";
import { paintSquares, tileStamper } from "../../../levels/art/sheet";

/** The tiles that are scattered over each world's map. */
const scattered = ["BBBW", "BBWM", "BBWX", "BBW", "BBW", "BBW", "BBWO", "BBW", "BBW"];

/** Where the levels lie, as shares of the map's width and height. */
export interface Stops {
  trail: Point[];
  side: Point[];
}

/** Rows that wind back and forth between two heights. */
function winding(count: number, columns: number, [top, bottom]: Point, wobble: number): Point[] {
  const rows = Math.ceil(count / columns);
  return range(count).map((index) => {
    const row = Math.floor(index / columns);
    const column = row % 2 ? columns - 1 - (index % columns) : index % columns;
    return [
      (column + 0.65) / (columns + 0.3),
      mix(top, bottom, row / (rows - 1 || 1)) + wobble * Math.sin(index * 2.2),
    ];
  });
}

export function stopsOnMap(trailCount: number, sideCount: number, isTall: boolean): Stops {
  return isTall
    ? {
        trail: winding(trailCount, 3, [0.08, sideCount > 4 ? 0.48 : 0.6], 0.012),
        side: winding(sideCount, 4, [sideCount > 4 ? 0.7 : 0.85, 0.87], 0.008),
      }
    : {
        trail: winding(trailCount, 4, [0.14, 0.46], 0.025),
        side: winding(sideCount, sideCount, [0.78, 0.78], 0.012),
      };
}

function roadThrough(stops: Point[], from: Point, width: number, unit: number): Path2D {
  const road = new Path2D();
  stops.forEach(([x, y], index) => {
    const [fromX, fromY] = stops[index - 1] ?? from;
    const bend = Math.abs(fromX - x) < 1 ? Math.sign(x - width / 2) * unit * 2.7 : 0;
    const middle = bend ? x + bend : (fromX + x) / 2;
    road.moveTo(fromX, fromY);
    road.bezierCurveTo(middle, fromY, middle, y, x, y);
  });
  return road;
}

export function mapPainter(world: number, shares: Stops): Painter {
  return (pen, width, height) => {
    const palette = paletteOf(world);
    const unit = Math.sqrt(width * height) / 19;
    const inPixels = (points: Point[]): Point[] => points.map(([x, y]) => [x * width, y * height]);
    const [trail, side] = [inPixels(shares.trail), inPixels(shares.side)];
    const stops = [...trail, ...side];
    paintSquares(pen, palette, [0, 0, width, height], 0, 0, unit / 1.5);

    const road = roadThrough(trail, [-unit, at(trail, 0)[1]], width, unit);
    const path = roadThrough(side, [-unit, at(side, 0)[1]], width, unit);
    stroke(pen, road, "#b08850", unit * 0.6);
    stroke(pen, road, "#f5e0b0", unit * 0.5);
    pen.setLineDash([unit / 7, unit / 5]);
    stroke(pen, road, "#b08850", unit / 20);
    stroke(pen, path, "#b08850", unit / 10);
    pen.setLineDash([]);
    road.addPath(path);

    const random = new Random(`map ${world}`);
    const stamp = tileStamper("picture", pen, palette, unit * 0.9);
    const taken: Point[] = [];
    pen.lineWidth = unit * 1.7;
    for (let attempt = 0; attempt < 160; attempt++) {
      const [x, y] = [random.fraction() * width, random.fraction() * height];
      const isOnLabel = stops.some(
        ([stopX, stopY]) =>
          Math.abs(x - stopX) < unit * 1.9 && y > stopY - unit * 1.6 && y < stopY + unit * 2.3,
      );
      if (
        isOnLabel ||
        pen.isPointInStroke(road, x, y) ||
        taken.some(([a, b]) => Math.hypot(a - x, b - y) < unit * 1.05)
      )
        continue;
      taken.push([x, y]);
      stamp(random.pick(at(scattered, world)), x, y, attempt);
      if (taken.length % 9 === 2)
        placed(pen, x, y - unit / 4, unit / 90, () => palette.scenery.creature(pen));
    }
  };
}
