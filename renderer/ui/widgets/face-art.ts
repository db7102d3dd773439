import { circle, fill, mirrored, type Pen, stroke } from "../../engine/drawing/paint";
import type { Face } from "../../engine/players/faces";
import { at } from "../../engine/rules/lists";

export const faceColours = [
  "#ffd04d",
  "#ff8a7a",
  "#7cc4f5",
  "#8fdc7a",
  "#c9a2ff",
  "#ffa8d8",
  "#5fdcc8",
  "#ffb060",
];

const ink = "#2a2140";
const round = (x: number, y: number, radius: number, radiusY = radius): string =>
  `M${x} ${y - radiusY}a${radius} ${radiusY} 0 1 1 0 ${2 * radiusY}a${radius} ${radiusY} 0 1 1 0 ${-2 * radiusY}`;
const head = "M0-26C40-26 42 36 0 36";

/** The right half of each shape, in a circle of radius 50, from the back to the front. Eyes and cheeks are added. */
const animals: [path: string, colour: string][][] = [
  [
    ["M0-45L8-34L19-43L22-30L36-33L33-19L46-15L37-5L46 5L34 12L38 24H0", "#96602f"],
    ["M0-10C20-32 44 30 0 37", "#ffe6bd"],
    [round(0, 17, 5), ink],
  ],
  [
    ["M8-22L33-42L35-4", "#f07a2c"],
    ["M0-26Q30-26 41 12L0 38", "#f07a2c"],
    ["M0 20Q14-2 41 12L0 38", "#fff"],
    [round(0, 27, 5, 4), ink],
  ],
  [
    ["M6-22C0-58 34-58 22-18", "#fff"],
    [head, "#fff"],
    ["M0 14H5L0 20V24Q5 29 9 24Q5 29 0 24", "#ff8fa8"],
  ],
  [
    [round(25, -24, 12), "#a8703c"],
    [head, "#a8703c"],
    [round(0, 20, 14, 11), "#f0d0a0"],
    [round(0, 16, 6, 4), ink],
  ],
  [
    ["M0-24L12-26L33-38Q48 36 0 38", "#8a6cc0"],
    [round(15, 2, 14), "#fff3c4"],
    ["M0 10H6L0 24", "#ffb02c"],
  ],
  [
    [round(18, -14, 16), "#6fcf4a"],
    ["M0-14C52-14 52 34 0 34", "#6fcf4a"],
    ["M0 18H22Q16 30 0 30", "#c4304a"],
  ],
  [
    ["M8-24L30-42L33-6", "#9aa4b8"],
    [head, "#9aa4b8"],
    ["M0 13H5L0 19M18 16L44 11M18 21L42 26", "#ff8fa8"],
  ],
  [
    [round(26, -23, 11), ink],
    [head, "#fff"],
    [round(15, 4, 9, 11), "#6a6480"],
    [round(0, 20, 6, 4), ink],
  ],
  [
    ["M0-36C44-36 46 40 0 40", "#39486c"],
    ["M0-6C18-34 44 30 0 35", "#fff"],
    ["M0 10L10 15L0 25", "#ff9a2c"],
  ],
  [
    ["M12-24L34-36L32-8", "#ff9eb4"],
    [head, "#ffbccb"],
    [round(0, 19, 14, 10), "#ff8fa8"],
    [round(5, 19, 1.5, 3), ink],
  ],
  [
    [head, "#f0dcb8"],
    ["M18-24C46-30 52 18 36 20Q26 8 18-24", "#7a4a28"],
    ["M0 24H6Q7 38 0 38", "#ff7a8a"],
    [round(0, 16, 7, 5), ink],
  ],
  [
    [round(28, -22, 18), "#c4c0cc"],
    [round(29, -23, 10), "#ffbccb"],
    ["M0-22C38-22 34 20 0 38", "#c4c0cc"],
    [round(0, 30, 5), "#ff8fa8"],
  ],
];

export function paintFace(pen: Pen, { animal, colour }: Face): void {
  fill(pen, circle(0, 0, 50), at(faceColours, colour));
  const shapes: [string, string][] = [...at(animals, animal), [round(14, animal === 5 ? -14 : 3, 3, 4), ink]];
  for (const [path, own] of shapes) {
    const whole = mirrored(path, -1, 1);
    fill(pen, whole, own);
    stroke(pen, whole, ink, 2.4);
  }
  for (const side of [-1, 1]) fill(pen, circle(side * 14 + 1, animal === 5 ? -16 : 1, 1.5), "#fff");
}
