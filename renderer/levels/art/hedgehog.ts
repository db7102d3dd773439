import {
  circle,
  fill,
  fullTurn,
  line,
  type Painter,
  type Pen,
  placed,
  type Point,
  stroke,
} from "../../engine/drawing/paint";
import { range } from "../../engine/rules/lists";
import { outlined, pencil } from "./crayon";
import { gifts } from "./gifts";
import { journey } from "./journey";

export const poses = ["standing", "blinking", "curled", "cheering", "glum"] as const;
export type Pose = (typeof poses)[number];

const skin = "#ffe6bd";
type Coat = readonly [main: string, dark: string, light: string];
const coats = { own: ["#96602f", "#5f3a1c", "#d09a5c"], twin: ["#dfa243", "#99601a", "#ffe2a0"] } as const;

/** Spines along an arc, swept back a little. Angles are in turns. */
function spines(from: number, to: number, count: number, root: number, tip: number): Point[] {
  return range(count * 2 + 1).map((index) => {
    const isTip = index % 2 === 1;
    const angle = (from + ((to - from) * index) / (count * 2) - (isTip ? 0.018 : 0)) * fullTurn;
    const radius = isTip ? tip + 2.5 * Math.sin(index * 2.1) : root;
    return [Math.cos(angle) * radius, Math.sin(angle) * radius];
  });
}

function paintCoat(
  pen: Pen,
  [coat, darkCoat, lightCoat]: Coat,
  from: number,
  to: number,
  count: number,
): void {
  outlined(pen, line(spines(from, to, count, 35, 48), true), coat);
  stroke(pen, line(spines(from + 0.03, to - 0.03, count - 3, 23, 33)), darkCoat, 2.4);
  stroke(pen, line(spines(from + 0.05, to - 0.05, count - 6, 11, 20)), lightCoat, 2.4);
}

/** Paints the hedgehog 100 units wide around the origin, facing right. */
export function paintHedgehog(pen: Pen, pose: Pose, isTwin = false): void {
  const coat = isTwin ? coats.twin : coats.own;
  if (pose === "curled") {
    placed(pen, 0, 0, 0.9, () => paintCoat(pen, coat, 0, 1, 15));
    outlined(pen, circle(7, 7, 16, 14), skin);
    stroke(pen, new Path2D("M-1 3q4 4 8 0"), pencil, 2.4);
    fill(pen, circle(17, 11, 4.5), pencil);
    return;
  }
  fill(pen, circle(0, 40, 38, 7), "#3a332e24");
  for (const x of [-20, 12]) outlined(pen, circle(x, 36, 9, 6), "#eab98a");
  placed(pen, -5, 6, 0.98, () => paintCoat(pen, coat, 0.36, 0.97, 11));
  outlined(
    pen,
    new Path2D("M-28 32Q-10 24-6 8Q-2-14 16-11Q28-8 34 2Q40 7 47 8Q46 26 22 33Q-4 39-28 32Z"),
    skin,
  );
  outlined(pen, circle(1, -7, 7), "#f6c79a");
  fill(pen, circle(46, 8, 6), pencil);
  fill(pen, circle(44.5, 6, 1.8), "#fff");
  fill(pen, circle(13, 17, 7, 5), "#ff9d8c");

  if (pose === "standing" || pose === "glum") {
    fill(pen, circle(22, 4, 4.6, 5.6), pencil);
    fill(pen, circle(23.5, 2, 1.8), "#fff");
  } else {
    stroke(pen, new Path2D(pose === "cheering" ? "M16 6q6-9 12 0" : "M16 4q6 5 12 0"), pencil, 3);
  }
  if (pose === "cheering") {
    outlined(pen, new Path2D("M23 18Q31 21 39 18Q35 30 28 28Q23 25 23 18Z"), "#d9483b");
    outlined(pen, new Path2D("M-4 24L-17 8Q-15 1-9 4L4 19"), skin);
  } else if (pose === "glum") {
    stroke(pen, new Path2D("M25 25q5-6 11-3M14-2l11-4"), pencil, 2.4);
    outlined(pen, new Path2D("M34-26q9 13 0 14q-9-1 0-14Z"), "#9ad7ff");
  } else {
    stroke(pen, new Path2D("M25 19q6 6 12 1"), pencil, 2.4);
  }
}

/** The player's own hedgehog wears the gift that they have chosen. */
export function paintDressed(pen: Pen, pose: Pose, isTwin = false, gift = journey.value.wears): void {
  paintHedgehog(pen, pose, isTwin);
  if (gift === null || isTwin) return;
  const [x, y] = pose === "curled" ? [4, -22] : [12, -21];
  placed(pen, x, y, 1, () => gifts[gift]?.(pen), 0.18);
}

/** The hedgehog by itself, as large as fits; left out where it would be a speck. */
export function hedgehogPicture(pose: Pose): Painter {
  return (pen, width, height) => {
    const side = Math.min(width, height);
    if (side > 30) placed(pen, width / 2, height / 2, side / 112, () => paintDressed(pen, pose));
  };
}

export const paintWalker = hedgehogPicture("standing");
