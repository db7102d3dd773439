import {
  circle,
  fill,
  painted,
  type Painter,
  type Pen,
  placed,
  type Point,
  stroke,
} from "../../../engine/drawing/paint";
import { paintHedgehog } from "../../../levels/art/hedgehog";
import { paletteOf } from "../../../levels/art/palettes";
import { tileStamper } from "../../../levels/art/sheet";
import { type Board, boardOf, cellsOf, tile } from "../../../levels/board/board";
import { Ground, type Vector } from "../rules/ground";
import { type CourseView, viewOf } from "./course-view";
import { CoursePainter } from "./layers";
import { lookOf } from "./looks";
import { routePath } from "./route";

const movables = [tile.gate, tile.key, tile.apple, tile.flag, tile.start];

/** Paints a whole course from the origin, with its things at least `smallest` pixels wide. */
function paintCourse(
  pen: Pen,
  board: Board,
  set: number,
  view: CourseView,
  cellSize: number,
  smallest = 0,
): void {
  const painter = new CoursePainter(view, lookOf(set), cellSize, "picture");
  const whole = { column: 0, row: 0, columns: view.columns, rows: view.rows };
  pen.imageSmoothingQuality = "medium";
  painter.ground(pen, whole);
  placed(pen, cellSize * 0.09, cellSize * 0.13, 1, () => painter.shadows(pen, whole));
  painter.walls(pen, whole);
  const ground = new Ground(board);
  for (const symbol of movables) {
    const stamp = tileStamper(
      "picture",
      pen,
      paletteOf(0),
      symbol === tile.gate ? cellSize : Math.max(cellSize, smallest),
    );
    for (const cell of cellsOf(board, symbol)) {
      const [x, y] = view.placeOf(ground.centreOf(cell));
      stamp(symbol, x * cellSize, y * cellSize, cell);
    }
  }
}

/** A course from above, as large as fits, with a route in pencil. */
export function coursePicture(
  board: Board,
  set: number,
  isTurned: boolean,
  trace: readonly Vector[] = [],
): Painter {
  return (pen, width, height) => {
    const view = viewOf(board, isTurned);
    const exact = Math.min(width / view.columns, height / view.rows);
    const cellSize = Math.ceil(exact);
    const whole = painted(view.columns * cellSize, view.rows * cellSize, (own) => {
      paintCourse(own, board, set, view, cellSize, Math.max(width, height) / 22);
      const route = routePath(trace, view, cellSize);
      stroke(own, route, "#fffc", Math.max(4, cellSize / 2.4));
      stroke(own, route, "#c23a16", Math.max(2, cellSize / 5));
    });
    const [across, down] = [view.columns * exact, view.rows * exact];
    pen.drawImage(whole, (width - across) / 2, (height - down) / 2, across, down);
  };
}

/** A few rows that fill the picture, with the ball at the end of a pencil curve. Places are in cells. */
export function rollingPicture(rows: string[], set: number, curve: string, [ballX, ballY]: Point): Painter {
  const board = boardOf(rows);
  return (pen, width, height) => {
    const cellSize = Math.ceil(Math.max(width / board.width, height / board.height));
    pen.translate(
      Math.round((width - board.width * cellSize) / 2),
      Math.round((height - board.height * cellSize) / 2),
    );
    paintCourse(pen, board, set, viewOf(board, false), cellSize);
    placed(pen, 0, 0, cellSize, () => {
      pen.setLineDash([0.14, 0.14]);
      stroke(pen, new Path2D(curve), "#8a6a45", 0.06);
      pen.setLineDash([]);
      fill(pen, circle(ballX + 0.08, ballY + 0.12, 0.46), "#3a2a1040");
    });
    placed(pen, ballX * cellSize, ballY * cellSize, cellSize / 90, () => paintHedgehog(pen, "curled"), 0.5);
  };
}

export function paintGhost(pen: Pen): void {
  fill(pen, circle(0, 0, 34), "#b9d8ff90");
  pen.setLineDash([9, 9]);
  stroke(pen, circle(0, 0, 35), "#3a62a8", 4);
  for (const side of [-1, 1]) fill(pen, circle(side * 10, -3, 3.5, 5), "#3a62a8");
}

export const ghostPicture: Painter = (pen, width, height) =>
  placed(pen, width / 2, height / 2, width / 78, () => paintGhost(pen));

export const paintCover = rollingPicture(
  [
    "BBBBBBBBBBBBBBB",
    "B..X..B....X..B",
    "B.....B..O....B",
    "BW.......X..G.B",
    "B..X.....X....B",
    "BBBBBBBBBBBBBBB",
  ],
  1,
  "M1.5 2.2C3 2.2 4 4.6 6.3 4S7.4 2.8 7.8 2.7",
  [7.9, 2.7],
);
