import {
  box,
  fill,
  line,
  type Painter,
  type Pen,
  placed,
  type Point,
  stroke,
} from "../../../../engine/drawing/paint";
import { at, range } from "../../../../engine/rules/lists";
import { type Board, boardOf, tile, withTile } from "../../../../levels/board/board";
import { toyTile } from "../../rules/toybox/tiles";
import { lookOf } from "../looks/list";
import { CoursePicture } from "../pictures";
import { backdrops } from "./backdrops";
import { stand } from "./closing-scene";
import { friends } from "./friends";
import type { MapPlan } from "./map-plan";

/** In cells. It keeps the box's rim, and the start and flag that every course must have, out of the picture. */
const margin = 3;
/** In cells: how far a place hangs over the one below it. */
export const overhang = 1.5;

/** By place, what lies at each bend: a patch of ground, and a toy in the middle of it. */
const toys = [
  [toyTile.hill + toyTile.bumper, tile.floor + toyTile.spring],
  [tile.floor + toyTile.windmill, tile.floor + toyTile.switch],
  [toyTile.hollow + tile.apple, tile.floor + toyTile.spring],
  [tile.mud + toyTile.conker, tile.floor + tile.key],
  [toyTile.ice + toyTile.ice, toyTile.ice + tile.apple],
];

/** The map is itself a course, so it is drawn just as the place is in play. */
function boardFor({ columns, rows, way, stops, bends, ponds }: MapPlan, place: number): Board {
  const ends = range(margin + 1).flatMap((cells): Point[] => [
    [at(way, 0)[0], rows + cells],
    [at(way, 0)[0], -cells],
  ]);
  const tileAt = (x: number, y: number): string => {
    const away = ([toX, toY]: Point, stretch = 1): number => Math.hypot((toX - x) / stretch, toY - y);
    for (const [index, bend] of bends.entries())
      if (away(bend) < 1.8) return at(at(toys, place), index).charAt(away(bend) < 0.5 ? 1 : 0);
    if ([...way, ...ends].some((point) => away(point) < 1.55)) return tile.floor;
    if (stops.some((stop, index) => away(at(way, stop), 1.15) < (index < 6 ? 3.2 : 2.3))) return tile.floor;
    // Behind a thin hedge, a scrap of the pond's bank would show.
    const isFarIn =
      stops.every((stop) => away(at(way, stop), 1.15) > 5) && way.every((point) => away(point) > 3.4);
    return isFarIn && ponds.some((pond) => away(pond, 2) < 1.35) ? tile.pit : tile.hedge;
  };
  const board = boardOf(
    range(rows + 2 * margin).map((row) =>
      range(columns + 2 * margin)
        .map((column) => tileAt(column + 0.5 - margin, row + 0.5 - margin))
        .join(""),
    ),
  );
  return withTile(withTile(board, board.width - 1, tile.start), board.tiles.length - 1, tile.flag);
}

/** A terrace, whose lower edge stands over the place before it. */
function terracePicture(
  plan: MapPlan,
  place: number,
  paintTop: (pen: Pen, cellSize: number) => void,
): Painter {
  return (pen, width) => {
    const { columns, rows } = plan;
    const cellSize = width / columns;
    const edge = (drop: number): Point[] =>
      range(columns * 4 + 1).map((step) => {
        const wave = 0.22 * Math.sin(step * 0.23 + place * 2) + 0.12 * Math.sin(step * 0.53);
        return [(step / 4) * cellSize, (rows + 0.4 + wave + drop) * cellSize];
      });
    const terrace = (drop: number): Path2D => line([...edge(drop), [width, 0], [0, 0]], true);
    const [light, dark] = lookOf(place).wallSide;
    fill(pen, terrace(0.7), "#0003");
    fill(pen, terrace(0.45), dark);
    fill(pen, terrace(0.25), light);
    pen.save();
    pen.clip(terrace(0));
    paintTop(pen, cellSize);
    pen.restore();
    stroke(pen, line(edge(0)), dark, cellSize * 0.06);
    // Steps lead up to it.
    for (const step of range(4)) {
      const tread = box(
        (at(plan.way, 0)[0] - 1.3) * cellSize,
        (rows + 0.95 - step * 0.4) * cellSize,
        2.6 * cellSize,
        0.44 * cellSize,
        0.12 * cellSize,
      );
      fill(pen, tread, "#e9bd7c");
      stroke(pen, tread, "#6b4423", cellSize * 0.07);
    }
  };
}

export function mapPicture(plan: MapPlan, place: number): Painter {
  const area = { left: margin, top: margin, right: margin + plan.columns, bottom: margin + plan.rows + 1 };
  return terracePicture(plan, place, (pen, cellSize) =>
    new CoursePicture({ rulesVersion: 2, board: boardFor(plan, place) }, place).paint(pen, area, cellSize),
  );
}

export const summitRows = 11;

/** Where the way ends, and the Hare waits. */
export function summitPicture(plan: MapPlan): Painter {
  return terracePicture({ ...plan, rows: summitRows }, 4, (pen, cellSize) =>
    placed(pen, (at(plan.way, 0)[0] + 5) * cellSize, (summitRows - 2) * cellSize, cellSize / 56, () => {
      at(backdrops, 4)(pen);
      stand(pen, 0, 0, 2, () => at(friends, 4)(pen));
    }),
  );
}
