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
  type Point,
  type Reel,
  shades,
  stroke,
} from "../../../engine/drawing/paint";
import { palette } from "../../../engine/players/settings";
import { at, range } from "../../../engine/rules/lists";
import { type Pad, plainLayout } from "../rules/challenges";
import { paintAnimal } from "./animals";

type Tones = readonly [deep: string, dim: string, lit: string, core: string];

const standard: Tones[] = [
  ["#04381c", "#0f8a45", "#25f07c", "#e2ffe9"],
  ["#480810", "#b01c2e", "#ff4257", "#ffe5e2"],
  ["#4d3a02", "#bb9410", "#ffe033", "#fffde6"],
  ["#07205a", "#1a56c4", "#3fa2ff", "#e6f6ff"],
  ["#4d2002", "#c45c0c", "#ff9a2e", "#fff0e0"],
  ["#2a0a55", "#7330c4", "#bf7aff", "#f6eaff"],
];
const colourBlind: Tones[] = [
  ["#00372c", "#00866c", "#1ff0c4", "#e2fff8"],
  ["#431800", "#a84200", "#ff7a1f", "#ffeedd"],
  ["#55500f", "#c9be3c", "#fff65e", "#fffff0"],
  ["#061a4e", "#1440b0", "#4f8dff", "#e6f0ff"],
  ["#33363f", "#8a8f9c", "#e6eaf2", "#ffffff"],
  ["#45102f", "#a83c7c", "#ff8fd0", "#ffeaf6"],
];

export function tonesOf(pad: Pad): Tones {
  const tones = at(palette.peek() === "colour-blind" ? colourBlind : standard, pad);
  return palette.peek() === "high-contrast" ? ["#000000", tones[0], tones[2], "#ffffff"] : tones;
}

/** Where a pad lies, among how many. */
export interface Place {
  place: number;
  count: number;
}

const [outer, inner, gap] = [452, 196, 17];

function angleOf({ place, count }: Place): number {
  return (at(count > 4 ? [210, 270, 150, 90, 330, 30] : [225, 315, 135, 45], place) * fullTurn) / 360;
}

/** The console's radius is 500 units. */
export function middleOf(place: Place): Point {
  return [Math.cos(angleOf(place)) * 328, Math.sin(angleOf(place)) * 328];
}

function padShape(place: Place): Path2D {
  const half = (radius: number): number => fullTurn / place.count / 2 - Math.asin((gap + 14) / radius);
  const [path, angle] = [new Path2D(), angleOf(place)];
  path.arc(0, 0, outer - 14, angle - half(outer), angle + half(outer));
  path.arc(0, 0, inner + 14, angle + half(inner + 14), angle - half(inner + 14), true);
  path.closePath();
  return path;
}

export function symbolOf(pad: Pad): Path2D {
  if (pad === 4) return new Path2D("M0-50L40 0L0 50L-40 0Z");
  if (pad === 5) return new Path2D("M0-22C12-54 58-38 42-2Q32 24 0 44Q-32 24-42-2C-58-38-12-54 0-22Z");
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

export function paintCross(pen: Pen): void {
  for (const [ink, width] of [
    ["#04050c", 50],
    ["#fff", 28],
  ] as const)
    stroke(pen, new Path2D("M-70-70L70 70M70-70L-70 70"), ink, width);
}

export function paintPad(pen: Pen, pad: Pad, place: Place, isLit: boolean, isAnimal = false): void {
  const [deep, dim, lit, core] = tonesOf(pad);
  const [x, y] = middleOf(place);
  const shape = padShape(place);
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
  const top = y - 220;
  fill(
    pen,
    circle(x * 0.7, top + 10, 400, 190),
    shades(pen.createLinearGradient(0, top, 0, top + 210), ["#ffffff55", "#ffffff08"]),
  );
  pen.restore();
  if (isAnimal) return placed(pen, x, y, isLit ? 1.22 : 1.05, () => paintAnimal(pen, pad, isLit));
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

export function paintConsole(
  pen: Pen,
  litPads: readonly Pad[],
  layout = plainLayout(4),
  isAnimal = false,
): void {
  paintBody(pen);
  layout.forEach((pad, place) =>
    paintPad(pen, pad, { place, count: layout.length }, litPads.includes(pad), isAnimal),
  );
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

/** Rings of sound round the console, made of pixels like the typeface. */
export function paintRings(pen: Pen, rings: { radius: number; alpha: number }[], dot: number): void {
  for (const { radius, alpha } of rings) {
    const count = 4 * Math.round((radius * 0.59) / dot);
    pen.globalAlpha = alpha;
    for (const index of range(count)) {
      const angle = ((index + 0.5) / count) * fullTurn;
      const [x, y] = [Math.cos(angle) * radius, Math.sin(angle) * radius];
      fill(
        pen,
        box(x - dot / 2, y - dot / 2, dot, dot),
        tonesOf((Number(x > 0) + 2 * Number(y > 0)) as Pad)[2],
      );
    }
  }
  pen.globalAlpha = 1;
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
    paintRings(
      pen,
      range(9).map((ring) => ({ radius: 610 + ring * 130, alpha: 0.75 - ring * 0.08 })),
      26,
    );
    paintConsole(pen, [0, 3]);
    lettering(pen, "07", 6, 8, '104px "Press Start"', "#fff");
  });
};

export const coverReel: Reel = {
  durationMs: 2000,
  prepare(backdrop, width, height) {
    paintCover(backdrop, width, height);
    return (pen, timeMs) =>
      placed(pen, width / 2, height / 2, Math.min(height / 1120, width / 1150), () => {
        const beat = Math.floor(timeMs / 400);
        paintConsole(pen, ([[1], [3], [2], [0]] as const)[beat] ?? [0, 3]);
        lettering(pen, `0${Math.min(7, beat + 3)}`, 6, 8, '104px "Press Start"', "#fff");
      });
  },
};
