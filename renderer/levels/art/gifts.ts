import { box, circle, fill, type Pen } from "../../engine/drawing/paint";
import { range } from "../../engine/rules/lists";
import { drawn, outlined } from "./crayon";

const dome = "M-21 2Q-22-24 0-24T21 2Z";

function paintFlower(pen: Pen, x: number, y: number, colour: string): void {
  for (const petal of range(5))
    outlined(pen, circle(x + Math.cos(petal * 1.257) * 6, y + Math.sin(petal * 1.257) * 6, 4.4), colour, 1.2);
  fill(pen, circle(x, y, 3.6), "#f5b91e");
}

/** By world, what the end of its trail gives to wear. Each sits on the origin. */
export const gifts: ((pen: Pen) => void)[] = [
  (pen) => {
    drawn(pen, "M-24 2Q0-10 24 2", "#569a3c", 5);
    for (const x of [-19, 19, 0]) paintFlower(pen, x, x ? -1 : -6, "#fff");
  },
  (pen) => {
    outlined(pen, dome, "#ffd43b");
    outlined(pen, "M-33 12Q-24-5 0-4T28 4Q0 1-33 12Z", "#ffd43b");
  },
  (pen) => {
    outlined(pen, dome, "#ff8a3c");
    outlined(pen, box(-25, -1, 54, 7, 3), "#ff8a3c");
    outlined(pen, circle(13, -12, 8), "#fffbd0");
  },
  (pen) => {
    outlined(pen, dome, "#5ab0f0");
    outlined(pen, "M-7 2Q-9-16 0-24Q9-16 7 2Z", "#ff6650");
    outlined(pen, "M0-24V-31M0-31q-18-8-20 0t20 0q18-8 20 0t-20 0Z", "#ffdd55", 2);
  },
  (pen) => {
    for (const side of [-1, 1]) {
      outlined(pen, circle(side * 11, -17, 8, 19), "#fff");
      fill(pen, circle(side * 11, -16, 3.5, 13), "#ffb3c7");
    }
    drawn(pen, "M-22 5Q0-6 22 5", "#8660b8", 6);
  },
  (pen) => {
    outlined(pen, circle(0, 1, 33, 8), "#f5dc8e");
    outlined(pen, "M-17 0Q-18-21 0-21T17 0Q0 5-17 0Z", "#f5dc8e");
    drawn(pen, "M-16-4Q0 1 16-4", "#e0507a", 5);
    paintFlower(pen, 13, -6, "#ffb3c7");
  },
  (pen) => {
    drawn(pen, "M0-20q1-9 8-12", "#5f3a1c", 5);
    outlined(pen, "M-25 2Q-24-22 0-22T25 2Q0 9-25 2Z", "#b98448");
    drawn(pen, "M-18-6l8-10M-8 0l12-17M4 1l10-13M-14-15l14 16M-2-18l16 17", "#7a4a20", 1.8);
  },
  (pen) => {
    outlined(pen, "M0-6L-24-20Q-30-6-24 6ZM0-6L24-20Q30-6 24 6Z", "#3fb8a8");
    outlined(pen, circle(0, -6, 7), "#2a8f84");
  },
  (pen) => {
    outlined(pen, dome, "#e8503f");
    outlined(pen, box(-24, -4, 48, 11, 5), "#fff");
    outlined(pen, circle(0, -28, 7.5), "#fff");
  },
];
