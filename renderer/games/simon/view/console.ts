import {
  box,
  circle,
  fill,
  fullTurn,
  lettering,
  line,
  type Painter,
  type Pen,
  placed,
  shades,
  stroke,
} from "../../../engine/drawing/paint";
import { at, range } from "../../../engine/lists";
import { palette } from "../../../engine/settings";
import type { Pad } from "../rules/game";

type Tones = readonly [deep: string, dim: string, lit: string, core: string];

const standard: Tones[] = [
  ["#04381c", "#0f8a45", "#25f07c", "#e2ffe9"],
  ["#480810", "#b01c2e", "#ff4257", "#ffe5e2"],
  ["#4d3a02", "#bb9410", "#ffe033", "#fffde6"],
  ["#07205a", "#1a56c4", "#3fa2ff", "#e6f6ff"],
];
const colourBlind: Tones[] = [
  ["#00372c", "#00866c", "#1ff0c4", "#e2fff8"],
  ["#431800", "#a84200", "#ff7a1f", "#ffeedd"],
  ["#55500f", "#c9be3c", "#fff65e", "#fffff0"],
  ["#061a4e", "#1440b0", "#4f8dff", "#e6f0ff"],
];

export function tonesOf(pad: Pad): Tones {
  const tones = at(palette.peek() === "colour-blind" ? colourBlind : standard, pad);
  return palette.peek() === "high-contrast" ? ["#000000", tones[0], tones[2], "#ffffff"] : tones;
}

/** Which way each pad lies from the centre. The console's radius is 500 units. */
export const padSides = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
] as const;
const [outer, inner, gap] = [452, 196, 17];

function padShape(pad: Pad): Path2D {
  const from = (at([2, 3, 1, 0], pad) * fullTurn) / 4;
  const inset = (radius: number): number => Math.asin((gap + 14) / radius);
  const path = new Path2D();
  path.arc(0, 0, outer - 14, from + inset(outer), from + fullTurn / 4 - inset(outer));
  path.arc(0, 0, inner + 14, from + fullTurn / 4 - inset(inner + 14), from + inset(inner + 14), true);
  path.closePath();
  return path;
}

function symbolOf(pad: Pad): Path2D {
  if (pad === 0)
    return line(
      [
        [0, -44],
        [45, 34],
        [-45, 34],
      ],
      true,
    );
  if (pad === 1) return circle(0, 0, 41);
  if (pad === 3) return box(-37, -37, 74, 74, 6);
  return line(
    range(10).map((index) => [
      Math.sin((index * fullTurn) / 10) * (index % 2 ? 22 : 50),
      -Math.cos((index * fullTurn) / 10) * (index % 2 ? 22 : 50),
    ]),
    true,
  );
}

export function paintPad(pen: Pen, pad: Pad, isLit: boolean): void {
  const [deep, dim, lit, core] = tonesOf(pad);
  const [x, y] = [padSides[pad][0] * 232, padSides[pad][1] * 232];
  const shape = padShape(pad);
  const ink = shades(
    pen.createRadialGradient(x, y, 0, x, y, 340),
    isLit ? [core, lit, dim] : [dim, dim, deep],
    [0, isLit ? 0.5 : 0.25, 1],
  );
  if (isLit)
    fill(
      pen,
      circle(x, y, 318),
      shades(pen.createRadialGradient(x, y, 150, x, y, 318), [`${lit}c0`, `${lit}00`]),
    );
  // The wide stroke is what rounds the corners.
  stroke(pen, shape, isLit ? lit : deep, 32);
  if (palette.peek() === "high-contrast") stroke(pen, shape, lit, 34);
  stroke(pen, shape, ink, 24);
  fill(pen, shape, ink);

  pen.save();
  pen.clip(shape);
  const top = y < 0 ? -outer : 0;
  fill(
    pen,
    circle(x * 0.7, top + 10, 400, 190),
    shades(pen.createLinearGradient(0, top, 0, top + 210), ["#ffffff55", "#ffffff08"]),
  );
  pen.restore();
  placed(pen, x, y, 1, () => {
    fill(pen, symbolOf(pad), isLit ? "#fff" : `${deep}aa`);
    stroke(pen, symbolOf(pad), isLit ? dim : "#ffffffaa", 6);
  });
}

export function paintBody(pen: Pen): void {
  const upright = (radius: number, colours: string[]): CanvasGradient =>
    shades(pen.createLinearGradient(0, -radius, 0, radius), colours);
  fill(pen, circle(0, 10, 502), "#0006");
  fill(pen, circle(0, 0, 500), upright(500, ["#6c7799", "#1b2038", "#0d1020"]));
  fill(pen, circle(0, 0, 492), upright(492, ["#2b3150", "#0c0f1f"]));
  fill(pen, circle(0, 0, 468), "#04050c");
  fill(pen, circle(0, 0, 176), upright(176, ["#f2f5ff", "#7a83a3", "#c5cce3"]));
  fill(pen, circle(0, 0, 166), upright(166, ["#05070f", "#171d38"]));
}

function paintConsole(pen: Pen, litPads: Pad[]): void {
  paintBody(pen);
  for (const pad of [0, 1, 2, 3] as const) paintPad(pen, pad, litPads.includes(pad));
}

/** The console with some pads lit, once or several times in a row. */
export function consolePicture(...moments: Pad[][]): Painter {
  return (pen, width, height) => {
    fill(pen, box(0, 0, width, height), "#0a1230");
    const step = width / moments.length;
    moments.forEach((lit, index) =>
      placed(pen, step * (index + 0.5), height / 2, Math.min(step, height) / 1120, () =>
        paintConsole(pen, lit),
      ),
    );
  };
}

export const paintCover: Painter = (pen, width, height) => {
  const [x, y] = [width / 2, height / 2];
  const scale = Math.min(height / 1120, width / 1150);
  fill(
    pen,
    box(0, 0, width, height),
    shades(pen.createRadialGradient(x, y, 0, x, y, Math.hypot(x, y)), ["#27409a", "#070d26"]),
  );
  placed(pen, x, y, scale, () => {
    // Rings of sound, made of pixels like the typeface.
    for (const ring of range(9)) {
      const radius = 610 + ring * 130;
      const count = Math.round(radius / 11);
      pen.globalAlpha = 0.75 - ring * 0.08;
      for (const index of range(count)) {
        const [dotX, dotY] = [
          Math.cos((index / count) * fullTurn) * radius,
          Math.sin((index / count) * fullTurn) * radius,
        ];
        fill(
          pen,
          box(dotX - 13, dotY - 13, 26, 26),
          tonesOf(((dotX > 0 ? 1 : 0) + (dotY > 0 ? 2 : 0)) as Pad)[2],
        );
      }
    }
    pen.globalAlpha = 1;
    paintConsole(pen, [0, 3]);
    lettering(pen, "07", 6, 8, '104px "Press Start"', "#fff");
  });
};
