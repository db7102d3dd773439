import {
  box,
  fill,
  glowing,
  mirrored,
  type Painter,
  placed,
  shades,
  stroke,
} from "../../../engine/drawing/paint";
import { at, range } from "../../../engine/rules/lists";
import { type Look, rivalColours } from "./looks";
import { paintBeam, paintCycle } from "./neon";

/** One side of each rival's crest, helmet and visor, on a grid 100 units from the middle to the edge. */
const helmets: [crest: string, shell: string, visor: string][] = [
  [
    "M0-52V-72M0-88a8 8 0 0 1 0 16",
    "M0-52C72-52 72 62 0 62",
    "M10 0a15 17 0 1 0 30 0a15 17 0 1 0-30 0M0 36q10 0 15-7",
  ],
  [
    "M14-50Q20-86 56-84M28-72l12-20M40-80l16 12",
    "M0-54C62-54 66 30 0 66",
    "M8-6C14-34 54-26 46 6C36 26 10 20 8-6",
  ],
  ["M46-26L92-48L78-20L92-12L52 12", "M0-58Q52-56 52 4L30 58H0", "M0-14L46-22L38 12L0 20"],
  [
    "M0-54Q26-74 0-94M30-46Q66-48 66-80Q30-78 30-46",
    "M0-54Q58-50 52 12Q40 56 0 66",
    "M8 4Q26-24 44-10Q36 14 8 4",
  ],
  [
    "M0-56L8-90L16-54L36-80L34-44",
    "M0-56Q56-54 54 6L24 44L0 82",
    "M12-6a13 13 0 1 0 26 0a13 13 0 1 0-26 0M0 14L18 28L0 66",
  ],
  [
    "M0-90L14-62L32-84L38-52L64-62L50-26",
    "M0-54L44-44L56 6L34 58H0",
    "M0-4L14-20L28-4L44-18L40 12L28 22L14 8L0 22",
  ],
  ["M0-62Q30-74 0-96", "M0-62C60-62 52 20 64 64L42 50L22 68L0 52", "M14-4a9 19 0 1 0 18 0a9 19 0 1 0-18 0"],
  ["M22-48L56-90L54-16", "M0-50L46-38L58 10L22 66H0", "M8 4L46-16L36 12ZM10 34L16 56L24 30"],
  ["M40-42L88-62L56-8", "M0-62Q50-56 56 0L32 40L0 72", "M0-8L48-22L40 6L12 12L0 42M28-4v.1"],
  ["M0-74H18V-56H36V-74H56V-40", "M0-56H56V58H0", "M0-14H44V6H0M14 26V46M32 26V46"],
  ["M34-44L62-92L58-62L84-70L54-8", "M0-64L42-44L54 8L18 64H0", "M0-30L16-6L46-14L34 18L10 12L0 40"],
  [
    "M0-96L14-66L42-84L44-52L76-52L54-18",
    "M0-62Q54-54 54 0L28 52L0 74",
    "M0-26Q28-26 42-4Q28 18 0 18M0-16a12 12 0 0 1 0 24",
  ],
];

export const portraits = helmets.map(([crest, shell, visor], index): Painter => (pen, width, height) => {
  const colour = at(rivalColours, index);
  const [x, y] = [width / 2, height / 2];
  fill(pen, box(0, 0, width, height), "#03040c");
  fill(
    pen,
    box(0, 0, width, height),
    shades(pen.createRadialGradient(x, y, 0, x, y, Math.hypot(x, y)), [`${colour}55`, `${colour}08`]),
  );
  placed(pen, x, y, Math.min(width, height) / 215, () => {
    const parts = [
      ["M0 50H22L30 76Q90 82 100 130H0", "#0b1028"],
      [crest, `${colour}44`],
      [shell, "#10163a"],
      [visor, colour],
    ] as const;
    for (const [path, ink] of parts) {
      const whole = mirrored(path, -1, 1);
      fill(pen, whole, ink);
      glowing(pen, colour, 9, () => stroke(pen, whole, path === visor ? "#fff" : colour, 3.5));
    }
  });
});

/** A cycle and a stretch of its wall, heading right. */
export function lookPicture(look: Look, seat = 0): Painter {
  return (pen, width, height) =>
    placed(pen, width * 0.68, height / 2, Math.min(width / 6, height / 2.6), () => {
      for (const cell of range(8)) placed(pen, -1 - cell, 0, 1, () => paintBeam(pen, seat, 1, look));
      paintCycle(pen, seat, look);
    });
}
