import { circle, fill, line, placed } from "../../../../engine/drawing/paint";
import { range } from "../../../../engine/rules/lists";
import { drawn } from "../../../../levels/art/crayon";
import type { Doodle, Look } from "./look";
import { raised, speck, turned } from "./materials";

const star = (radius: number, turn: number): Path2D =>
  line(
    range(20).map((index) => {
      const reach = index % 2 ? radius * 0.66 : radius;
      return [Math.cos(index * 0.314 + turn) * reach, Math.sin(index * 0.314 + turn) * reach];
    }),
    true,
  );

export const peak: Look = {
  floor: {
    colour: "#e2edfa",
    paint(_, scatter) {
      scatter(40, speck("#d3e2f570", 60, 0.35));
      scatter(40, speck("#f2f7fe90", 44, 0.3));
      scatter(200, speck("#c3d7ee90", 1.6));
    },
  },
  sun: [255, 255, 250],
  shade: [44, 92, 190],
  wall: {
    colour: "#66759c",
    paint(_, scatter) {
      const facet = (colour: string): Doodle =>
        turned((pen, luck) =>
          placed(pen, 0, 0, 0.6 + luck, () => fill(pen, new Path2D("M-34 6L-10-22L30-14L22 20Z"), colour)),
        );
      scatter(110, facet("#57648b"));
      scatter(90, facet("#7887ad"));
      scatter(46, speck("#e6effb", 11, 0.5));
    },
  },
  wallSide: ["#47527a", "#272e4d"],
  blocks: [["#b9805a", "#6b4228"]],
  pit: {
    lip: "#c3dcf5",
    side: ["#86c0ea", "#16255a"],
    bottom: {
      colour: "#0e1640",
      paint: (_, scatter) =>
        scatter(50, (pen) => fill(pen, new Path2D("M0-12L7 0H3L10 12H-10L-3 0H-7Z"), "#20346a")),
    },
  },
  dust: ["#ffffff", "#a9c8ec", "#7fa6d9"],
  rumbleHertz: 520,
  onFloor(pen, luck) {
    if (luck < 0.06) drawn(pen, "M-9 0H9M-4.5-8L4.5 8M4.5-8L-4.5 8", "#bcd3ee", 2.4);
  },
  onWall(pen, luck) {
    if (luck > 0.2) return;
    raised(pen, star(27, luck * 9), "#2c6e5c", "#00000030");
    fill(pen, star(14, luck * 19), "#eef6ff");
  },
  onWideWall(pen, luck) {
    raised(pen, star(80, luck), "#245e52", "#00000030", 12);
    raised(pen, star(60, luck + 0.3), "#e4effb", "#00000020");
    raised(pen, star(48, luck + 0.3), "#33806a", "#00000020");
    raised(pen, star(26, luck), "#fff", "#00000020");
  },
  onEdge: (pen, luck) => fill(pen, circle(0, 0, 4 + luck * 3), "#8494b8"),
  onBlock: (pen) => drawn(pen, "M-36-36H36V36H-36ZM-36-36L36 36M36-36L-36 36", "#6b4228a0", 5),
};
