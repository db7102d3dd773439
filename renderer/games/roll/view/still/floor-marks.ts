import { circle, fill, lettering, type Pen, placed, shades, stroke } from "../../../../engine/drawing/paint";
import { directions, stepX, stepY } from "../../../../engine/rules/direction";
import { at, range } from "../../../../engine/rules/lists";
import { drawn } from "../../../../levels/art/crayon";
import { burrowColours } from "../../../../levels/art/tiles";
import { arrowOf, isBurrow, tile } from "../../../../levels/board/board";
import { isPit, isWall } from "../../rules/toybox/tiles";
import type { CourseView } from "../course-view";
import { inkOf, type Look } from "../looks/look";

function paintBurrow(pen: Pen, digit: string): void {
  const colour = at(burrowColours, Number(digit) - 1);
  for (const clod of range(11))
    fill(pen, circle(Math.cos(clod * 0.571) * 43, Math.sin(clod * 0.571) * 43, 14), "#8a5d36");
  fill(pen, circle(0, 0, 44), colour);
  fill(pen, circle(0, 0, 35), shades(pen.createRadialGradient(0, 9, 8, 0, 4, 38), ["#17100c", "#5a3c24"]));
  lettering(pen, digit, 0, 5, '50px "Patrick Hand"', colour);
}

/** The goal is a chequered mat, as large as the reach of its flag. */
function paintGoal(pen: Pen): void {
  fill(pen, circle(0, 0, 66), "#ffd23f");
  pen.save();
  pen.clip(circle(0, 0, 57));
  for (const square of range(36)) {
    const [column, row] = [square % 6, Math.floor(square / 6)];
    pen.fillStyle = (column + row) % 2 ? "#3a332e" : "#fff";
    pen.fillRect(column * 20 - 60, row * 20 - 60, 20, 20);
  }
  pen.restore();
  stroke(pen, circle(0, 0, 66), "#a8740c", 3);
}

/** Rules out most cells, which is quicker than painting nothing on them. */
export function hasFloorMark(view: CourseView, symbol: string, column: number, row: number): boolean {
  const isInside = view.contains(column - 1, row - 1) && view.contains(column + 1, row + 1);
  return !isWall(symbol) && !isPit(symbol) && (symbol !== tile.floor || !isInside);
}

/** What is painted on one cell of the floor, round the origin. */
export function paintFloorMark(pen: Pen, view: CourseView, column: number, row: number, look: Look): void {
  const symbol = view.tileAt(column, row);
  const ink = inkOf(look.shade, 0.4);
  const facing = (quarters: number, paint: () => void): void =>
    placed(pen, 0, 0, 1, paint, (quarters * Math.PI) / 2);
  const wind = arrowOf(symbol);
  const isInWideWind = (): boolean =>
    directions.every((way) => view.tileAt(column + stepX[way], row + stepY[way]) === symbol);
  if (wind !== undefined) {
    // Every other arrow is enough to fill a wide wind.
    if ((column + row) % 2 === 0 || !isInWideWind())
      facing(wind + view.quarters, () => drawn(pen, "M-18 8L0-12L18 8", ink, 7));
  } else if (isBurrow(symbol)) paintBurrow(pen, symbol);
  else if (symbol === tile.flag) paintGoal(pen);
  else if (symbol === tile.start || symbol === tile.apple || symbol === tile.key) {
    // These are where a fallen ball comes back.
    fill(pen, circle(0, 0, 46), "#ffffff70");
    pen.setLineDash([12, 12.1]);
    stroke(pen, circle(0, 0, 46), ink, 4);
    pen.setLineDash([]);
  }
  for (const way of directions) {
    const beyond = [column + stepX[way], row + stepY[way]] as const;
    const leadsRound = !view.contains(...beyond) && !isWall(view.tileAt(...beyond));
    if (leadsRound) facing(way, () => drawn(pen, "M-18-8L0-24L18-8", "#e8730c", 7));
  }
}
