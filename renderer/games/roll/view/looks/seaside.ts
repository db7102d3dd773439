import { circle, fill, placed, stroke } from "../../../../engine/drawing/paint";
import { range } from "../../../../engine/rules/lists";
import { drawn } from "../../../../levels/art/crayon";
import { type Look, luckOf, pick } from "./look";
import { paintGrain, raised, speck, turned, water } from "./materials";

const starfish = "M0-20L6-7L20-6L9 4L12 19L0 11L-12 19L-9 4L-20-6L-6-7Z";
const shell = "M0 13L-16-3Q-12-16 0-16T16-3ZM0 13L-6-14M0 13L6-14";

export const seaside: Look = {
  floor: {
    colour: "#fbe9b7",
    paint(pen, scatter) {
      for (const index of range(12)) {
        paintGrain(pen, 24 + index * 50, index * 0.07, "#ecd08e70", 7, 8);
        paintGrain(pen, 18 + index * 50, index * 0.07, "#fff8dc90", 4, 8);
      }
      scatter(500, speck("#d9b56c80", 1.5));
    },
  },
  sun: [255, 255, 236],
  shade: [186, 98, 22],
  wall: {
    colour: "#d27f4b",
    paint(_, scatter) {
      scatter(90, turned(speck("#c06c3c90", 34, 0.65)));
      scatter(90, turned(speck("#e2975e90", 24, 0.65)));
      scatter(500, speck("#8f4a2660", 1.8));
      scatter(200, speck("#ffe0b080", 1.8));
    },
  },
  wallSide: ["#a95a32", "#6d361f"],
  blocks: [
    ["#f2685a", "#a3352c"],
    ["#f7f1e4", "#a09378"],
  ],
  pit: {
    lip: "#ffffff",
    side: ["#c9eef0", "#55c8d8"],
    bottom: water("#1fa9cf", "#1590c250", "#c4f4fa80"),
    isWater: true,
  },
  dust: ["#f0d08a", "#ffffff", "#f29a6b"],
  rumbleHertz: 330,
  onFloor: turned((pen, luck) => {
    if (luck < 0.025) placed(pen, 0, 0, 0.6, () => raised(pen, shell, "#fff6f0", "#d9b08c", 2));
    else if (luck < 0.07) fill(pen, circle(0, 0, 6, 4), "#d9bf90");
  }),
  onWall: turned((pen, luck) => {
    if (luck < 0.08) raised(pen, starfish, "#ffd166");
    else if (luck < 0.16) raised(pen, shell, "#ffe9ef");
    else if (luck < 0.3)
      drawn(pen, "M0 0L-16-14M0 0L-2-22M0 0L14-16M0 0L20 0M0 0L-20 4M0 0L6 16", "#8fb55a", 4);
  }),
  onWideWall(pen, luck) {
    if (luck < 0.5) {
      const colour = pick(["#f2584a", "#2f9ad6", "#2fb59a"], luckOf(luck, 1));
      fill(pen, circle(12, 18, 72), "#00000038");
      for (const index of range(8))
        placed(
          pen,
          0,
          0,
          1,
          () => fill(pen, new Path2D("M0 0L72-30Q66 0 72 30Z"), index % 2 ? "#fffaf0" : colour),
          index * 0.785 + luck,
        );
      raised(pen, circle(0, 0, 7), "#f2cf78");
      return;
    }
    for (const index of range(7))
      placed(
        pen,
        0,
        0,
        1,
        () => {
          raised(pen, "M0 0Q40-34 88 4Q44 16 0 0Z", index % 2 ? "#4aa552" : "#66bd5c", "#256b35", 6);
          drawn(pen, "M6 0Q44-12 80 3", "#256b35", 2);
        },
        index * 2.7 + luck,
      );
    for (const x of [-8, 8]) raised(pen, circle(x, x / 2, 9), "#8a5a2c");
  },
  onBlock(pen) {
    stroke(pen, circle(0, 0, 21), "#00000040", 17);
    stroke(pen, circle(0, 0, 21), "#fff", 13);
    drawn(pen, "M0-24v6M0 18v6M-24 0h6M18 0h6", "#2f7fc0", 9);
  },
};
