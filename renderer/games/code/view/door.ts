import {
  box,
  circle,
  fill,
  fullTurn,
  glowing,
  lettering,
  type Painter,
  type Pen,
  placed,
  shades,
  stroke,
} from "../../../engine/drawing/paint";
import { palette } from "../../../engine/players/settings";
import { range } from "../../../engine/rules/lists";
import type { Mark } from "../rules/lock";
import { paintGem } from "./gems";

/** The door's frame has a radius of 500 units. */
export const boltCount = 12;
export const boltReach = { locked: 425, open: 362 };
export const wheelY = 232;
export const displayY = -45;
/** A longer code has smaller digits. */
export const digitScale = (places: number): number => Math.min(1, 4 / places);
export const placeX = (place: number, places = 4): number =>
  (place - (places - 1) / 2) * 146 * digitScale(places);

export type Look = Mark | "typed" | "blank" | "gem";

/** On a 24-unit grid, shared with the history's icons. */
export const markPaths: Record<Mark, string> = {
  correct: "M5 13l5 5 9-11",
  close: "M3 13q4.5-7 9-1t9-1",
  wrong: "M6 6l12 12M18 6L6 18",
  hidden: "M4 6h16M4 12h16M4 18h16",
};

export function colourOf(look: Look): string {
  const standard = {
    correct: "#3dff8b",
    close: "#ffdc3d",
    wrong: "#ff5c5c",
    typed: "#e9fff6",
    gem: "#e9fff6",
    hidden: "#a9bec0",
    blank: "#ff4747",
  };
  return (
    palette.peek() === "colour-blind"
      ? { ...standard, correct: "#5cc8ff", close: "#ffb03d", wrong: "#b0b4bd" }
      : standard
  )[look];
}

const steel = (pen: Pen, radius: number, colours: string[]): CanvasGradient =>
  shades(pen.createLinearGradient(-radius, -radius, radius, radius), colours);

function paintRivets(pen: Pen, count: number, radius: number, size: number): void {
  for (const index of range(count)) {
    const angle = ((index + 0.5) / count) * fullTurn;
    placed(pen, Math.cos(angle) * radius, Math.sin(angle) * radius, 1, () => {
      fill(pen, circle(1, 2, size + 1), "#0008");
      fill(pen, circle(0, 0, size), steel(pen, size, ["#f0f5f7", "#59656d"]));
    });
  }
}

export function paintFrame(pen: Pen): void {
  fill(pen, circle(0, 9, 503), "#0007");
  fill(pen, circle(0, 0, 500), steel(pen, 500, ["#8796a0", "#39444b", "#1b2226"]));
  fill(pen, circle(0, 0, 490), steel(pen, 490, ["#4c5961", "#222a2f"]));
  paintRivets(pen, boltCount * 2, 468, 7);
  fill(pen, circle(0, 0, 446), "#05080a");
}

/** The light that spills round the door once it is unlocked. */
export function paintSpill(pen: Pen): void {
  stroke(
    pen,
    circle(0, 0, 455),
    shades(pen.createRadialGradient(0, 0, 405, 0, 0, 505), ["#fff3c4", "#ffe08a", "#ffcf4d55", "#ffcf4d00"]),
    100,
  );
}

/** Points right, and is centred on the origin. */
export function paintBolt(pen: Pen): void {
  fill(
    pen,
    box(-60, -21, 120, 42, 9),
    shades(pen.createLinearGradient(0, -21, 0, 21), ["#7a5a17", "#ffeaa6", "#d4a437", "#5c410d"]),
  );
}

export function paintDoor(pen: Pen): void {
  fill(pen, circle(0, 0, 418), "#0008");
  fill(pen, circle(0, 0, 412), steel(pen, 412, ["#dfe8ec", "#6d7b84", "#2a3338"]));
  const brushed = range(9).map((index) => (index % 2 ? "#93a2ab" : "#4d5a63"));
  fill(pen, circle(0, 0, 402), shades(pen.createConicGradient(0.2, 0, 0), brushed));
  for (let radius = 130; radius < 400; radius += 14)
    stroke(pen, circle(0, 0, radius), radius % 3 ? "#ffffff0c" : "#0000000f", 2);
  stroke(pen, circle(0, 0, 368), steel(pen, 368, ["#252d32", "#c3cfd6"]), 4);
  paintRivets(pen, boltCount, 386, 7);

  glowing(
    pen,
    "#000b",
    12,
    () => fill(pen, box(-328, displayY - 128, 656, 256, 24), steel(pen, 300, ["#2f383e", "#11161a"])),
    6,
  );
  fill(pen, box(-316, displayY - 116, 632, 232, 16), "#010403");
  pen.setLineDash([17, 13]);
  glowing(pen, "#3dff8b", 10, () => stroke(pen, box(-303, displayY - 103, 606, 206, 10), "#3dff8b", 4));
  pen.setLineDash([]);
}

export function paintWheel(pen: Pen): void {
  const brass = steel(pen, 100, ["#fff0b8", "#d4a437", "#6e4f10"]);
  glowing(
    pen,
    "#000a",
    8,
    () => {
      for (const spoke of range(3))
        placed(pen, 0, 0, 1, () => fill(pen, box(-112, -9, 224, 18, 9), brass), (spoke * fullTurn) / 6);
      stroke(pen, circle(0, 0, 76), brass, 19);
      fill(pen, circle(0, 0, 30), brass);
    },
    3,
  );
  fill(pen, circle(0, 0, 13), "#5c410d");
}

function paintMark(pen: Pen, mark: Mark, x: number, y: number, scale: number): void {
  placed(pen, x - 12 * scale, y - 12 * scale, scale, () =>
    stroke(pen, new Path2D(markPaths[mark]), colourOf(mark), 3.4),
  );
}

/** One place of the display, centred on the origin. */
export function paintDigit(pen: Pen, symbol: string, look: Look): void {
  if (look === "gem") return placed(pen, 0, 0, 1.3, () => paintGem(pen, symbol));
  const colour = colourOf(look);
  const hasMark = look !== "typed" && look !== "blank";
  const y = symbol === "*" ? (hasMark ? 22 : 44) : hasMark ? -14 : 8;
  glowing(pen, colour, 22, () =>
    lettering(pen, symbol, 0, y, `${symbol === "*" ? 190 : 142}px Audiowide`, colour),
  );
  if (hasMark) paintMark(pen, look, 0, 68, 1.9);
}

/** A lamp for each guess, lit while it is unspent. */
export function paintLamps(pen: Pen, total: number, left: number): void {
  pen.scale(Math.min(1, 11 / total), Math.min(1, 11 / total));
  fill(pen, box(-total * 21 - 10, -26, total * 42 + 20, 52, 26), "#0b1012");
  for (const index of range(total)) {
    const lamp = circle((index - (total - 1) / 2) * 42, 0, 12);
    if (index < left) glowing(pen, colourOf("correct"), 12, () => fill(pen, lamp, colourOf("correct")));
    else stroke(pen, lamp, "#55636b", 3);
  }
}
/** The thickness of the door, which shows as it swings. */
export function paintRim(pen: Pen): void {
  fill(
    pen,
    circle(0, 0, 412),
    shades(pen.createLinearGradient(0, -412, 0, 412), ["#39444b", "#e6c878", "#59656d", "#1b2226"]),
  );
}

/** The alarm's red light, over the frame. */
export function paintAlarm(pen: Pen): void {
  fill(
    pen,
    circle(0, 0, 515),
    shades(
      pen.createRadialGradient(0, 0, 250, 0, 0, 515),
      ["#ff203000", "#ff203080", "#ff203000"],
      [0, 0.8, 1],
    ),
  );
  for (const side of [-1, 1])
    glowing(pen, "#ff2030", 30, () => fill(pen, circle(side * 331, -331, 24), "#ffb0a8"));
}

export const lampsY = -236;

/** Part of the display, for the instructions. */
export function displayPicture(digits: string, looks: readonly Look[]): Painter {
  return (pen, width, height) => {
    fill(pen, box(0, 0, width, height), "#010403");
    const scale = Math.min(height / 200, width / (digits.length * 150));
    looks.forEach((look, place) =>
      placed(pen, width / 2 + (place - (looks.length - 1) / 2) * 146 * scale, height / 2, scale, () =>
        paintDigit(pen, digits.charAt(place), look),
      ),
    );
  };
}
