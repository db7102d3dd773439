import { type Area, areaAround, grown } from "../../../engine/drawing/areas";
import { type Art, drawWithPen } from "../../../engine/drawing/easel";
import { clamp } from "../../../engine/drawing/motion";
import { box, fill, type Painter, type Pen, placed, type Point } from "../../../engine/drawing/paint";
import { range } from "../../../engine/rules/lists";
import { drawn } from "../../../levels/art/crayon";
import { tilePicture } from "../../../levels/art/pictures";
import { arrowOf, tile } from "../../../levels/board/board";
import { type Layout, rollRules } from "../rules/game";
import { Ground } from "../rules/ground";
import { toyTile } from "../rules/toybox/tiles";
import type { BallLook } from "./balls/ball-look";
import { CourseView } from "./course-view";
import { lookOf } from "./looks/list";
import { type Moment, momentOf } from "./moving/frame";
import { MovingParts } from "./moving/moving-parts";
import { restingOutlook } from "./outlook";
import type { CoursePainter } from "./still/course-painter";
import { painterOf } from "./still/last-course";
import { flagArt, keyArt } from "./toys/prizes";

/** An area of a course, drawn with a pen from its origin. */
export class CoursePicture {
  readonly moving: MovingParts;
  private readonly painter: CoursePainter;

  constructor(
    private readonly course: Layout,
    set: number,
    view = new CourseView(course.board, 0),
    ball?: BallLook,
  ) {
    this.painter = painterOf(course, view, lookOf(set));
    this.moving = new MovingParts(this.painter.shapes.ground, view, this.painter.look, true, ball);
  }

  paintStill(pen: Pen, area: Area, cellSize: number): void {
    inArea(pen, area, cellSize, () => placed(pen, 0, 0, cellSize / 100, () => this.painter.whole(pen, area)));
  }

  paintMoving(
    pen: Pen,
    area: Area,
    cellSize: number,
    moment: Moment = momentOf(rollRules.start(this.course)),
  ): void {
    inArea(pen, area, cellSize, () =>
      drawWithPen(pen, cellSize, (easel) => this.moving.draw(easel, moment, restingOutlook, area)),
    );
  }

  paint(pen: Pen, area: Area, cellSize: number): void {
    this.paintStill(pen, area, cellSize);
    this.paintMoving(pen, area, cellSize);
  }
}

function inArea(pen: Pen, { left, top, right, bottom }: Area, cellSize: number, paint: () => void): void {
  placed(pen, -left * cellSize, -top * cellSize, 1, () => {
    pen.clip(box(left * cellSize, top * cellSize, (right - left) * cellSize, (bottom - top) * cellSize));
    paint();
  });
}

/** The area and the size of a cell with which a whole course fits a picture. */
function wholeIn({ columns, rows }: CourseView, width: number, height: number): [Area, number] {
  const cellSize = Math.min(width / columns, height / rows);
  return [areaAround([columns / 2, rows / 2], width, height, cellSize), cellSize];
}

/** A whole course in its box, as large as fits. */
export function coursePicture(course: Layout, set: number, view = new CourseView(course.board, 0)): Painter {
  return (pen, width, height) =>
    new CoursePicture(course, set, view).paint(pen, ...wholeIn(view, width, height));
}

/** A whole course, whose walls go on to the picture's edges. */
export function cardPicture(course: Layout, set: number): Painter {
  return (pen, width, height) => {
    const view = new CourseView(course.board, 0);
    const [area, cellSize] = wholeIn(view, width, height);
    fill(pen, box(0, 0, width, height), lookOf(set).wall.colour);
    // Half a cell in, so that nothing of the box's rim shows.
    const inside = grown({ left: 0, top: 0, right: view.columns, bottom: view.rows }, -0.5);
    placed(pen, (inside.left - area.left) * cellSize, (inside.top - area.top) * cellSize, 1, () =>
      new CoursePicture(course, set, view).paint(pen, inside, cellSize),
    );
  };
}

/** The part of a course round a point, which fills the picture with at least so many cells across. */
export function closeUp(course: Layout, set: number, [x, y]: Point, cells: number): Painter {
  return (pen, width, height) => {
    const { board } = course;
    const cellSize = Math.max(width / Math.min(cells, board.width), height / board.height);
    const [across, down] = [width / cellSize / 2, height / cellSize / 2];
    const centre: Point = [clamp(x, across, board.width - across), clamp(y, down, board.height - down)];
    new CoursePicture(course, set).paint(pen, areaAround(centre, width, height, cellSize), cellSize);
  };
}

/** One tile by itself, for the editor's brushes. */
export function tileCloseUp(symbol: string, set: number): Painter {
  if (arrowOf(symbol) !== undefined) return tilePicture(symbol);
  // A slope shows only when it is wide, and a gate is shut only while there is a key.
  const isWide = symbol === toyTile.hill || symbol === toyTile.hollow;
  const tiles = range(121).map((cell) =>
    Math.hypot((cell % 11) - 5, Math.floor(cell / 11) - 5) < (isWide ? 2.9 : 1) ? symbol : tile.floor,
  );
  const board = { width: 11, height: 11, tiles: tile.key + tile.flag + tiles.slice(2).join("") };
  const cells = isWide ? 6 : symbol === toyTile.windmill ? 3.6 : 1.35;
  const paint = closeUp({ rulesVersion: 2, board }, set, [5.5, 5.4], cells);
  if (!isWide) return paint;
  return (pen, width, height) => {
    paint(pen, width, height);
    // From above and so small, a hill looks much like a hollow. Their outlines from the side tell them apart.
    const rise = symbol === toyTile.hill ? 16 : -16;
    const outline = `M-38 ${rise}C-16 ${rise} -18 ${-rise} 0 ${-rise}S16 ${rise} 38 ${rise}`;
    placed(pen, width / 2, height / 2, width / 100, () => drawn(pen, outline, "#4a2f1b", 8));
  };
}

/** For the corner of the screen, with the flag and the keys large enough to find. */
export function overviewPicture(
  course: Layout,
  set: number,
  view: CourseView,
  keys: readonly number[],
): Painter {
  return (pen, width, height) => {
    const ground = new Ground(course.board);
    const [area, cellSize] = wholeIn(view, width, height);
    new CoursePicture(course, set, view).paintStill(pen, area, cellSize);
    for (const cell of [ground.flag, ...keys]) {
      const [x, y] = view.placeOf(ground.centreOf(cell));
      placed(pen, x * cellSize, y * cellSize, Math.max(width, height) / 640, () =>
        cell === ground.flag ? placed(pen, -8, -24, 1, () => flagArt(0).paint(pen)) : keyArt.paint(pen),
      );
    }
  };
}

export function artPicture(art: Art): Painter {
  return (pen, width, height) =>
    placed(pen, width / 2, height / 2, Math.min(width, height) / art.height, () => art.paint(pen));
}
