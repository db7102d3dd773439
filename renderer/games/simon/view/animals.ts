import { circle, fill, type Pen, placed, stroke } from "../../../engine/drawing/paint";
import { at } from "../../../engine/rules/lists";
import type { Pad } from "../rules/challenges";

const ink = "#1a1230";

function shape(pen: Pen, path: Path2D | string, colour: string): void {
  const outline = typeof path === "string" ? new Path2D(path) : path;
  fill(pen, outline, colour);
  stroke(pen, outline, ink, 6);
}

const mark = (pen: Pen, path: string, colour = ink, width = 6): void =>
  stroke(pen, new Path2D(path), colour, width);

function paintEyes(pen: Pen, apart: number, y: number, isSinging: boolean): void {
  for (const x of [-apart, apart]) {
    if (isSinging) mark(pen, `M${x - 13} ${y + 4}q13-20 26 0`);
    else {
      fill(pen, circle(x, y, 11, 13), ink);
      fill(pen, circle(x + 4, y - 5, 4), "#fff");
    }
  }
}

function paintMouth(pen: Pen, y: number, width: number, isSinging: boolean): void {
  if (!isSinging) return mark(pen, `M${-width} ${y}q${width} ${width * 0.7} ${width * 2} 0`);
  shape(pen, circle(0, y + 14, width * 0.8, 24), "#7a1030");
  fill(pen, circle(0, y + 27, width * 0.45, 9), "#ff8fa8");
}

const animals: ((pen: Pen, isSinging: boolean) => void)[] = [
  (pen, isSinging) => {
    shape(pen, "M-84-12A36 36 0 1 1-18-48H18A36 36 0 1 1 84-12Q124 76 0 80T-84-12Z", "#9cf06a");
    for (const x of [-52, 52]) fill(pen, circle(x, -42, 22), "#fff");
    paintEyes(pen, 52, -42, isSinging);
    paintMouth(pen, 22, 44, isSinging);
  },
  (pen, isSinging) => {
    shape(pen, "M-84-10L-80-92L-28-58H28L80-92L84-10Q104 80 0 80T-84-10Z", "#ffb070");
    fill(pen, new Path2D("M-68-70L-44-52L-68-34ZM68-70L44-52L68-34Z"), "#ff7a8a");
    mark(pen, "M-16-52v18M0-54v22M16-52v18", "#d0601c");
    mark(pen, "M-56 24l-52-8M-56 38l-50 12M56 24l52-8M56 38l50 12", ink, 4);
    paintEyes(pen, 38, -4, isSinging);
    fill(pen, new Path2D("M-11 14H11L0 27Z"), "#c42a4a");
    paintMouth(pen, 38, 20, isSinging);
  },
  (pen, isSinging) => {
    for (const side of [-1, 1])
      shape(
        pen,
        `M${side * 70} 0L${side * 112} ${isSinging ? -34 : 36}Q${side * 100} 56 ${side * 60} 50Z`,
        "#ffd43b",
      );
    shape(pen, "M-22-76Q-30-108-6-90Q4-118 12-88Q36-104 24-76A82 82 0 1 1-22-76Z", "#fff07a");
    paintEyes(pen, 34, -14, isSinging);
    shape(pen, isSinging ? "M-26 20L0-2L26 20L0 60Z" : "M-24 16L0 4L24 16L0 40Z", "#ff8a2c");
    if (isSinging) fill(pen, circle(0, 24, 14, 12), "#7a1030");
  },
  (pen, isSinging) => {
    mark(
      pen,
      isSinging ? "M-14-56q0-46-36-40M-14-56v-52M-14-56q0-46 36-40" : "M-14-56q0-24-18-22M-14-56q0-24 18-22",
      "#e6f6ff",
      9,
    );
    shape(
      pen,
      "M-98 16Q-98-54-14-54Q52-54 66 8Q84 4 80-22Q56-34 62-58Q84-56 92-42Q104-54 122-48Q122-24 102-18Q112 78-10 78Q-98 78-98 16Z",
      "#9ad7ff",
    );
    placed(pen, -16, 0, 1, () => {
      paintEyes(pen, 36, 0, isSinging);
      paintMouth(pen, 28, 26, isSinging);
    });
  },
];

/** About 220 units wide, round the origin. */
export function paintAnimal(pen: Pen, pad: Pad, isSinging: boolean): void {
  at(animals, pad)(pen, isSinging);
}
