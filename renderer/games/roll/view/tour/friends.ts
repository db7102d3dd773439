import { box, circle, fill, type Pen, placed } from "../../../../engine/drawing/paint";
import { drawn, outlined } from "../../../../levels/art/crayon";
import { paintHare } from "../moving/ghosts";

const ink = "#2b1a10";
const sides = [-1, 1];

function paintEye(pen: Pen, x: number, y: number, radius: number): void {
  outlined(pen, circle(x, y, radius), "#fff", 2);
  fill(pen, circle(x - radius * 0.25, y + radius * 0.1, radius * 0.52), ink);
  fill(pen, circle(x - radius * 0.4, y - radius * 0.15, radius * 0.18), "#fff");
}

function paintSnail(pen: Pen): void {
  for (const x of [-46, -28]) drawn(pen, `M${x * 0.5 - 18} -52L${x} -78`, ink, 3);
  outlined(pen, "M-52-42Q-52-60-36-60T-20-42V-18H36Q52-14 60 0H-34Q-52 0-52-20Z", "#f6dfa0");
  outlined(pen, circle(14, -42, 35), "#f08a5c");
  drawn(pen, "M14-42q8-2 7 7t-12 8q-14-4-11-19t21-14q20 4 19 26", "#9c4426", 3.4);
  for (const x of [-46, -28]) paintEye(pen, x, -80, 8);
  fill(pen, circle(-27, -40, 4.5, 3.2), "#ffa48f");
  drawn(pen, "M-47-43q6 8 13 1");
}

function paintRobot(pen: Pen): void {
  drawn(pen, "M-22-50l-17-13M22-50l15 14M0-100v-12", "#55616e", 6);
  for (const [x, y] of [
    [-41, -65],
    [39, -34],
    [0, -114],
  ] as const)
    outlined(pen, circle(x, y, 6.5), "#ffd64f");
  for (const side of sides) outlined(pen, box(side * 14 - 11, -16, 22, 16, 5), "#8d9aa8");
  outlined(pen, box(-25, -60, 50, 46, 8), "#f0705c");
  outlined(pen, "M-12-30a12 12 0 0 1 24 0Z", "#fff8e6", 2);
  drawn(pen, "M0-30l-5-8");
  outlined(pen, box(-28, -101, 56, 41, 11), "#d5e0ea");
  for (const side of sides) paintEye(pen, side * 12, -85, 8.5);
  outlined(pen, "M-12-72H12Q10-64 0-64T-12-72Z", "#fff", 2);
}

function paintCrab(pen: Pen): void {
  for (const side of sides) {
    pen.save();
    pen.scale(side, 1);
    drawn(pen, "M30-24l18 6l4 18M24-16l12 4l2 12M34-38q18-2 20-20M12-50v-16", "#b5341f", 5.5);
    outlined(pen, "M54-54Q34-60 42-84L53-70L60-88Q78-62 54-54Z", "#f2603f");
    pen.restore();
  }
  outlined(pen, circle(0, -32, 40, 24), "#f2603f");
  for (const side of sides) {
    paintEye(pen, side * 12, -70, 9);
    fill(pen, circle(side * 24, -32, 6, 4), "#ffb09a");
  }
  outlined(pen, "M-12-35Q0-32 12-35Q10-21 0-21T-12-35Z", "#7a2418", 2);
}

function paintMole(pen: Pen): void {
  outlined(pen, "M-34 0Q-42-84 0-84T34 0Z", "#6b6076");
  fill(pen, circle(0, -18, 19, 17), "#9d91a8");
  outlined(pen, "M-34-70Q-30-102 0-102T34-70Z", "#ffd23e");
  outlined(pen, box(-39, -73, 78, 7, 3), "#f2b01e");
  outlined(pen, circle(-4, -87, 9), "#fffbd0");
  for (const side of sides) {
    paintEye(pen, side * 11 - 3, -56, 8);
    outlined(pen, circle(side * 34, -30, 11, 9), "#ffb3b0");
    outlined(pen, circle(side * 18, -4, 14, 6), "#ffb3b0");
  }
  outlined(pen, circle(-5, -45, 8, 6), "#ff8f9c", 2);
  drawn(pen, "M-12-37q8 6 16 0");
}

function paintStandingHare(pen: Pen): void {
  outlined(pen, circle(24, -16, 9), "#fff");
  outlined(pen, circle(0, -30, 23, 29), "#d9b58a");
  fill(pen, circle(-2, -27, 13, 19), "#fff6e8");
  for (const side of sides) outlined(pen, circle(side * 16, -5, 15, 6.5), "#d9b58a");
  outlined(pen, "M-21-56H21L38-34L26-30L17-46Q0-42-21-48Z", "#e8402f");
  placed(pen, 0, -90, 0.9, () => paintHare(pen));
}

/** Who waits at the end of each place. Each stands on the origin, about 100 units tall. */
export const friends = [paintSnail, paintRobot, paintCrab, paintMole, paintStandingHare];

export function paintPresent(pen: Pen): void {
  outlined(pen, box(-28, -46, 56, 46, 4), "#4db8ff");
  outlined(pen, box(-33, -56, 66, 14, 4), "#7cd0ff");
  outlined(pen, box(-6, -56, 12, 56), "#ffd23e", 2);
  for (const side of sides)
    outlined(pen, `M0-56Q${side * 30}-86 ${side * 28}-64Q${side * 24}-55 0-56Z`, "#ffd23e", 2.2);
}
