import { BoardFit } from "../../../engine/drawing/board-fit";
import { arch } from "../../../engine/drawing/motion";
import {
  box,
  circle,
  fill,
  glowing,
  line,
  type Painter,
  type Pen,
  placed,
  type Point,
  type Reel,
  shades,
  stroke,
} from "../../../engine/drawing/paint";
import { at } from "../../../engine/rules/lists";
import { free, isJetwall, seatOf } from "../rules/arena";
import type { Round } from "../rules/round";
import { colourOf, paintCycle, paintHalo, paintPickUp, paintRing } from "./neon";

/** A scene of jetwalls, given in cells around the centre. `cells` is how many of them fit from top to bottom. */
export function neonPicture(cells: number, trails: Point[][], extra?: (pen: Pen) => void): Painter {
  return (pen, width, height) => {
    const [x, y] = [width / 2, height / 2];
    fill(
      pen,
      box(0, 0, width, height),
      shades(pen.createRadialGradient(x, y, 0, x, y, Math.hypot(x, y)), ["#141a45", "#03040c"]),
    );
    placed(pen, x, y, Math.min(height / cells, width / (cells * 1.5)), () => {
      for (let offset = -40; offset <= 40; offset += 1) {
        stroke(
          pen,
          line([
            [offset, -40],
            [offset, 40],
          ]),
          "#4a6bff30",
          0.04,
        );
        stroke(
          pen,
          line([
            [-40, offset],
            [40, offset],
          ]),
          "#4a6bff30",
          0.04,
        );
      }
      trails.forEach((points, seat) => {
        for (const blur of [1.6, 0.5])
          glowing(pen, colourOf(seat), blur, () => stroke(pen, line(points), colourOf(seat), 0.42));
        stroke(pen, line(points), "#ffffffe0", 0.14);
        const [[fromX, fromY], [toX, toY]] = [at(points, points.length - 2), at(points, points.length - 1)];
        placed(pen, toX, toY, 1.25, () => paintCycle(pen, seat), Math.atan2(toY - fromY, toX - fromX));
      });
      extra?.(pen);
    });
  };
}

const coverTrails: Point[][] = [
  [
    [-40, 4],
    [-13, 4],
    [-13, -4],
    [-8, -4],
    [-8, 1],
    [-1, 1],
  ],
  [
    [40, -5],
    [13, -5],
    [13, 3],
    [7, 3],
    [7, -2],
    [1, -2],
  ],
  [
    [-20, -30],
    [-20, -6],
    [-4, -6],
    [-4, -9],
    [4, -9],
    [4, -5],
  ],
  [
    [18, 30],
    [18, 6],
    [3, 6],
    [3, 9],
    [-10, 9],
    [-10, 5],
    [-4, 5],
  ],
];

export const paintCover = neonPicture(15, coverTrails, (pen) => {
  placed(pen, 3, 3.5, 0.9, () => paintPickUp(pen));
  placed(pen, 7, 1, 1, () => {
    pen.globalCompositeOperation = "lighter";
    paintRing(pen, colourOf(0), 2.6);
    paintHalo(pen, colourOf(0), 2);
  });
});

/** Sparks run along the walls to the cycles. */
export const coverReel: Reel = {
  durationMs: 1800,
  prepare(backdrop, width, height) {
    paintCover(backdrop, width, height);
    return (pen, timeMs) =>
      placed(pen, width / 2, height / 2, Math.min(height / 15, width / 22.5), () => {
        pen.globalAlpha = arch(timeMs / 1800) ** 0.3;
        pen.setLineDash([2.5, 9]);
        pen.lineDashOffset = -timeMs / 35;
        coverTrails.forEach((points, seat) => {
          stroke(pen, line(points), `${colourOf(seat)}70`, 1.3);
          stroke(pen, line(points), "#fff", 0.55);
        });
      });
  },
};

/** Every wall of a round. */
export function roundPicture(round: Round): Painter {
  return (pen, width, height) => {
    const fit = new BoardFit(round, { width, height }, 1, false);
    fill(pen, box(0, 0, width, height), "#070a1c");
    round.walls.forEach((wall, cell) => {
      if (wall !== free)
        fill(
          pen,
          circle(...fit.centreOf(cell), fit.cellSize * 0.55),
          isJetwall(wall) ? colourOf(seatOf(wall)) : "#4a38a8",
        );
    });
  };
}
