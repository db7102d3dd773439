import { box, circle, fill, line, placed } from "../../../../engine/drawing/paint";
import { range } from "../../../../engine/rules/lists";
import { drawn } from "../../../../levels/art/crayon";
import { type Look, luckOf, patternSide, pick } from "./look";
import { raised, speck, wood } from "./materials";

const maple = wood("#f5dca8", "#d9ab6438");
const paints: [string, ...string[]] = ["#f0705c", "#ffd64f", "#7fcb72", "#f7f0dc"];

export const workshop: Look = {
  floor: {
    colour: maple.colour,
    paint(pen, scatter) {
      for (const plank of range(4))
        fill(pen, box(0, plank * 150, patternSide, 150), `#dfae62${["00", "22", "0c", "30"][plank]}`);
      maple.paint?.(pen, scatter);
      for (const plank of range(4)) {
        const [x, y] = [60 + ((plank * 330) % 500), plank * 150];
        drawn(pen, `M0 ${y + 1}H${patternSide}M${x} ${y}v150`, "#b9874a80", 2.4);
        for (const nail of range(4))
          fill(pen, circle(x - 14 + (nail % 2) * 28, y + (nail < 2 ? 30 : 120), 3), "#a8794288");
      }
    },
  },
  sun: [255, 248, 214],
  shade: [140, 62, 10],
  wall: wood("#2f8ba6", "#17607c48"),
  wallSide: ["#1d6480", "#103c54"],
  blocks: [
    ["#f0705c", "#a32f24"],
    ["#a98be8", "#5f42a3"],
    ["#ffd64f", "#b9850c"],
    ["#7fcb72", "#347a32"],
  ],
  pit: {
    lip: "#d6a865",
    side: ["#b9803f", "#3b2210"],
    bottom: { colour: "#21130b", paint: (_, scatter) => scatter(60, speck("#3a2414", 6)) },
  },
  dust: ["#f7e3b5", "#d9985a", "#fff8e6"],
  rumbleHertz: 210,
  onFloor(pen, luck) {
    if (luck < 0.04) drawn(pen, "M-26 0q26-15 52 0q-26 14-52 0M-9 0q9-5 18 0q-9 5-18 0", "#d0a05c70", 2.4);
  },
  onWall(pen, luck) {
    if (luck > 0.2) return;
    raised(pen, circle(0, 0, 11), "#f2cf78", "#8a6420", 2);
    placed(pen, 0, 0, 1, () => drawn(pen, "M-7 0H7", "#8a6420", 3), luck * 60);
  },
  onWideWall(pen, luck) {
    const colour = pick(paints, luckOf(luck, 1));
    placed(
      pen,
      0,
      0,
      1,
      () => {
        if (luck < 0.4) {
          const teeth = range(40).map((index) => {
            const radius = index % 4 < 2 ? 66 : 52;
            return [Math.cos(index * 0.157) * radius, Math.sin(index * 0.157) * radius] as const;
          });
          raised(pen, line(teeth, true), "#f2cf78", "#8a6420", 7);
          for (const index of range(5))
            fill(pen, circle(Math.cos(index * 1.257) * 30, Math.sin(index * 1.257) * 30, 10), "#1d6480");
          fill(pen, circle(0, 0, 8), "#8a6420");
        } else if (luck < 0.7) {
          raised(pen, "M-80-12H52L84 0L52 12H-80Z", "#f7e3b5", "#0000004d", 7);
          fill(pen, box(-80, -12, 132, 24), colour);
          fill(pen, box(-80, -12, 132, 8), "#ffffff50");
          fill(pen, new Path2D("M72-4.5L84 0L72 4.5Z"), "#3a332e");
        } else {
          raised(pen, circle(0, 0, 44), colour, "#0000004d", 7);
          drawn(pen, "M33 0A33 33 0 1 0 33 .1", "#00000028", 4);
          for (const hole of range(4))
            fill(pen, circle(hole % 2 ? 11 : -11, hole < 2 ? 11 : -11, 6), "#1d6480");
        }
      },
      luckOf(luck, 2) * 6,
    );
  },
  onBlock: (pen, luck) =>
    fill(
      pen,
      pick([circle(0, 0, 20), new Path2D("M0-22L22 17H-22Z"), box(-17, -17, 34, 34, 4)], luckOf(luck, 3)),
      "#fff8e6",
    ),
};
