import { box, circle, fill, type Pen, placed, shades } from "../../../../engine/drawing/paint";
import { range } from "../../../../engine/rules/lists";
import { drawn } from "../../../../levels/art/crayon";
import { type Look, luckOf, pick } from "./look";
import { raised, speck, turned } from "./materials";

function paintGlow(pen: Pen, colour: string, radius: number): void {
  fill(
    pen,
    circle(0, 0, radius),
    shades(pen.createRadialGradient(0, 0, 0, 0, 0, radius), [`${colour}80`, `${colour}00`]),
  );
}

export const tunnels: Look = {
  floor: {
    colour: "#e4c39a",
    paint(_, scatter) {
      scatter(50, turned(speck("#d8b08260", 46, 0.6)));
      scatter(40, turned(speck("#f0d5b060", 36, 0.6)));
      scatter(320, speck("#b88c5c70", 2.2));
    },
  },
  sun: [255, 232, 184],
  shade: [96, 40, 44],
  wall: {
    colour: "#4c3a5e",
    paint(_, scatter) {
      scatter(230, (pen, luck) => {
        const [width, height] = [18 + luck * 16, 15 + luckOf(luck, 1) * 10];
        fill(pen, circle(1, 4, width + 2, height + 1), "#3a2b4b");
        fill(pen, circle(0, 0, width, height), pick(["#5c4770", "#65507a", "#55416a"], luckOf(luck, 2)));
        fill(pen, circle(-5, -6, width * 0.5, height * 0.35), "#ffffff12");
      });
    },
  },
  wallSide: ["#392a4a", "#1e1429"],
  blocks: [
    ["#8fe0d6", "#2b827f"],
    ["#c9a6f2", "#7148ab"],
  ],
  pit: {
    lip: "#b8905f",
    side: ["#96693f", "#1a0f1c"],
    bottom: { colour: "#0d0814", paint: (_, scatter) => scatter(46, speck("#ffd97a55", 2.2)) },
  },
  dust: ["#b88c5c", "#8c7488", "#f0d5b0"],
  rumbleHertz: 70,
  onFloor(pen, luck) {
    if (luck < 0.08)
      for (const x of [-8, 8]) raised(pen, circle(x, x / 2, 6 - x / 6, 4), "#cfae86", "#00000020", 1.5);
  },
  onWall(pen, luck) {
    if (luck < 0.12) {
      paintGlow(pen, "#c9ff9a", 46);
      fill(pen, box(-4, -2, 8, 17, 3), "#f4f0d8");
      raised(pen, "M-17 2Q-15-17 0-17T17 2Z", "#c2f57e");
    } else if (luck < 0.2) {
      paintGlow(pen, "#ffd97a", 40);
      raised(pen, "M0-11L10-3L6 10H-7L-11-2Z", "#ffd35c");
    }
  },
  onWideWall(pen, luck) {
    const [dark, light] = luck < 0.5 ? ["#3fc4c9", "#b4fbf3"] : ["#d66fd0", "#fbc8f5"];
    paintGlow(pen, dark, 110);
    for (const index of range(6))
      placed(
        pen,
        0,
        0,
        0.7 + 0.4 * luckOf(luck, index),
        () => {
          raised(pen, "M0 0L18-14H56L72 0L56 14H18Z", dark);
          fill(pen, new Path2D("M0 0L18-14H56L72 0Z"), light);
        },
        index * 1.05 + luck * 9,
      );
  },
  onEdge: (pen, luck) =>
    fill(pen, circle(0, 0, 5 + luck * 4), pick(["#5c4770", "#6d5884", "#55416a"], luckOf(luck, 1))),
  onBlock: (pen) =>
    drawn(pen, "M-40-40L-18-18H18L40-40M-18-18V18H18V-18M-18 18L-40 40M18 18L40 40", "#ffffffa0", 3),
};
