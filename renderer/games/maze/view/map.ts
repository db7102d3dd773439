import { type Painter, type Point, stroke } from "../../../engine/drawing/paint";
import { at, range } from "../../../engine/lists";
import { Random } from "../../../engine/random";
import { paletteOf } from "./palettes";
import { paintSquares, tileStamper } from "./sheet";

/** The tiles that are scattered over each world's map. */
const scenery = ["BBBW", "BBMM", "BBWX", "BBW>^", "BBW12", "BBKD"];

/** Where each level lies along a winding road, as shares of the map's width and height. */
export function stopsOnMap(count: number, isTall: boolean): Point[] {
  const columns = isTall ? 3 : 5;
  const rows = Math.ceil(count / columns);
  return range(count).map((index) => {
    const row = Math.floor(index / columns);
    const column = row % 2 ? columns - 1 - (index % columns) : index % columns;
    return [(column + 0.7) / (columns + 0.4), (row + 0.42 + 0.07 * Math.sin(index * 2.2)) / (rows + 0.12)];
  });
}

export function mapPainter(world: number, shares: Point[]): Painter {
  return (pen, width, height) => {
    const palette = paletteOf(world);
    const unit = Math.sqrt(width * height) / 19;
    const stops = shares.map(([x, y]): Point => [x * width, y * height]);
    paintSquares(pen, palette, [0, 0, width, height], 0, 0, unit / 1.5);

    const road = new Path2D();
    stops.forEach(([x, y], index) => {
      const [fromX, fromY] = stops[index - 1] ?? [-unit, y];
      const bend = Math.abs(fromX - x) < 1 ? Math.sign(x - width / 2) * unit * 2.7 : 0;
      const middle = bend ? x + bend : (fromX + x) / 2;
      road.moveTo(fromX, fromY);
      road.bezierCurveTo(middle, fromY, middle, y, x, y);
    });
    stroke(pen, road, "#b08850", unit * 0.6);
    stroke(pen, road, "#f5e0b0", unit * 0.5);
    pen.setLineDash([unit / 7, unit / 5]);
    stroke(pen, road, "#b08850", unit / 20);
    pen.setLineDash([]);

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
      stamp(random.pick(at(scenery, world)), x, y, attempt);
    }
  };
}
