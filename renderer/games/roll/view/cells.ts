import { box, circle, fill, type Pen, placed, stroke } from "../../../engine/drawing/paint";
import { directions, stepX, stepY, turned } from "../../../engine/rules/direction";
import { range } from "../../../engine/rules/lists";
import { type Crayon, pencil } from "../../../levels/art/crayon";
import { reach } from "../rules/tuning";
import type { Look } from "./looks";

// Each of these paints one cell, from 0 to 100, so that it runs on into neighbours of its own kind.

/** Whether the cell so far across and down is of the same kind. */
export type Joins = (across: number, down: number) => boolean;

/** Clockwise from the top. A side that joins a neighbour lies outside the cell, and so is never outlined. */
function wallOutline(joins: Joins, isLeafy: boolean, variant: number): Path2D {
  const path = new Path2D();
  for (const side of directions) {
    const isOpen = (turn: number): boolean => !joins(stepX[turned(side, turn)], stepY[turned(side, turn)]);
    const point = (along: number, inwards: number): [number, number] => [
      50 + stepX[side] * (50 - inwards) - stepY[side] * (along - 50),
      50 + stepY[side] * (50 - inwards) + stepX[side] * (along - 50),
    ];
    const inset = isOpen(0) ? 2.5 : -10;
    const [from, to] = [isOpen(-1) ? (isOpen(0) ? 18 : 2.5) : -10, isOpen(1) ? (isOpen(0) ? 82 : 97.5) : 110];
    path.lineTo(...point(from, inset));
    if (isOpen(0)) {
      const cusps = isLeafy ? [32 + variant, 64 + variant] : [40 + variant * 4];
      let last = from;
      for (const cusp of [...cusps, to]) {
        const depth = cusp === to ? inset : isLeafy ? 11 : 2.5 + (variant % 3);
        path.quadraticCurveTo(...point((last + cusp) / 2, isLeafy ? -3 : 2), ...point(cusp, depth));
        last = cusp;
      }
    } else path.lineTo(...point(to, inset));
    if (isOpen(0) && isOpen(1)) path.quadraticCurveTo(...point(97.5, 2.5), ...point(97.5, 18));
  }
  path.closePath();
  return path;
}

export function paintWall(
  pen: Pen,
  joins: Joins,
  [wash, scribble]: Crayon,
  isLeafy: boolean,
  variant: number,
  decorate: () => void,
): void {
  const outline = wallOutline(joins, isLeafy, variant);
  fill(pen, outline, wash);
  pen.save();
  pen.clip(outline);
  for (const index of range(17)) {
    const from = index * 12.5;
    stroke(
      pen,
      new Path2D(`M${from} 0q${-50 + ((index * 5 + variant * 3) % 9) - 4} 50 -100 100`),
      `${scribble}38`,
      3,
    );
  }
  decorate();
  if (!joins(0, 1)) fill(pen, box(0, 78, 100, 22), `${scribble}b0`);
  if (!joins(0, -1)) fill(pen, box(0, 0, 100, 13), "#ffffff48");
  pen.restore();
  stroke(pen, outline, pencil, 4);
}

/** A disc that reaches out to each neighbour, as the rules join pits. */
function pool(joins: Joins, radius: number, drop = 0): Path2D {
  const path = circle(50, 50 + drop, radius);
  const span = (step: number): [number, number] =>
    step === 0 ? [50 - radius, 2 * radius] : [step > 0 ? 50 : -50, 100];
  for (const across of [-1, 0, 1]) {
    for (const down of [-1, 0, 1]) {
      if (!(across || down) || !joins(across, down) || !joins(across, 0) || !joins(0, down)) continue;
      const [[x, width], [y, height]] = [span(across), span(down)];
      path.rect(x, y + drop, width, height);
    }
  }
  return path;
}

export function paintPit(pen: Pen, joins: Joins, look: Look, variant: number): void {
  const [lip, side, depth] = look.pit;
  const hole = pool(joins, reach.pit * 100);
  fill(pen, pool(joins, 50), lip);
  fill(pen, pool(joins, reach.pit * 100 + 3), pencil);
  fill(pen, hole, side);
  pen.clip(hole);
  fill(pen, pool(joins, reach.pit * 100 + 2, look.cliff?.height ?? 20), depth);
  if (variant < 4) look.inPit(pen, variant);
  if (!joins(0, -1)) look.cliff?.paint(pen, variant);
}

export function paintMud(pen: Pen, joins: Joins, variant: number): void {
  fill(pen, pool(joins, 50), "#8a5c30");
  fill(pen, pool(joins, 46), "#bd9060");
  const y = 30 + variant * 5;
  stroke(pen, new Path2D(`M24 ${y}q8-8 16 0t16 0M44 ${y + 20}q8-8 16 0t16 0`), "#7a4f26", 3.5);
  if (variant % 2) stroke(pen, circle(74, 26, 5), "#e3c39a", 2.5);
}

export function paintWind(pen: Pen, joins: Joins, quarters: number): void {
  fill(pen, pool(joins, 49), "#b9e2f5a0");
  const gust = (): void => stroke(pen, new Path2D("M-20-2L0-22L20-2M-20 24L0 4L20 24"), "#62a6dc", 6);
  placed(pen, 50, 50, 1, gust, (quarters * Math.PI) / 2);
}
