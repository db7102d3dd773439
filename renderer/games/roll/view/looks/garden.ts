import { box, circle, fill, fullTurn, placed } from "../../../../engine/drawing/paint";
import { range } from "../../../../engine/rules/lists";
import { drawn } from "../../../../levels/art/crayon";
import { type Doodle, type Look, luckOf, patternSide, pick } from "./look";
import { paintFlower, raised, speck, water } from "./materials";

/** A hedge has thousands of leaves, which share one path. */
let leafPath: Path2D | undefined;
const leaf =
  (colours: [string, ...string[]], size: number): Doodle =>
  (pen, luck) => {
    const path = (leafPath ??= new Path2D("M-13 0Q0-13 13 0Q0 13-13 0Z"));
    placed(pen, 0, 0, size, () => fill(pen, path, pick(colours, luck)), luckOf(luck, 9) * fullTurn);
  };
const petals: [string, ...string[]] = ["#fff", "#ffb3cf", "#ffe066", "#d9b8ff"];

export const garden: Look = {
  floor: {
    colour: "#c3e283",
    paint(lawn, scatter) {
      for (const stripe of range(2)) fill(lawn, box(stripe * 300, 0, 150, patternSide), "#b7da74");
      scatter(700, (pen, luck) =>
        drawn(pen, `M0 0l${luck * 6 - 3}-7`, luck < 0.5 ? "#9cc85c80" : "#e2f3ae90", 2.2),
      );
    },
  },
  sun: [246, 255, 140],
  shade: [16, 104, 36],
  wall: {
    colour: "#2f7a3b",
    paint(_, scatter) {
      scatter(420, leaf(["#246631", "#286e35"], 1.3));
      scatter(900, leaf(["#388a41", "#429546", "#348440"], 1.05));
      scatter(260, leaf(["#5cad52", "#52a34d"], 0.8));
    },
  },
  wallSide: ["#276b33", "#164626"],
  blocks: [
    ["#cfcac0", "#7c776f"],
    ["#d9cfbb", "#857a66"],
  ],
  pit: {
    lip: "#e9e0c0",
    side: ["#8a6a42", "#4b4a38"],
    bottom: water("#48aed2", "#3a9ac655", "#b9ecf780"),
    isWater: true,
  },
  dust: ["#5cad52", "#f2c14e", "#e8833a"],
  rumbleHertz: 95,
  onFloor(pen, luck) {
    if (luck < 0.1) drawn(pen, "M-5 6L-11-7M0 6V-12M5 6L12-6", "#8fbd52", 3);
    else if (luck < 0.15) paintFlower(pen, "#fffffff0", 4.4);
  },
  onWall(pen, luck) {
    if (luck > 0.3) return;
    const colour = pick(petals, luckOf(luck, 1));
    for (const index of range(luck < 0.12 ? 3 : 1))
      placed(pen, Math.cos(index * 2.1) * 15, Math.sin(index * 2.1) * 15, 1, () => {
        fill(pen, circle(2, 4, 12), "#12381f70");
        paintFlower(pen, colour, 6.5);
      });
  },
  onWideWall(pen, luck) {
    const [dark, middle, light] =
      luck < 0.5 ? ["#d9709a", "#f59bbb", "#ffd0e0"] : ["#4f9a3c", "#74bb4c", "#a5d868"];
    const puffs = range(8).map(
      (index) => [Math.cos(index * 0.785) * 52, Math.sin(index * 0.785) * 52] as const,
    );
    for (const [x, y] of puffs) fill(pen, circle(x + 9, y + 14, 34), "#1b4f2a");
    for (const [x, y] of puffs) fill(pen, circle(x, y, 33), dark);
    for (const [x, y] of puffs) fill(pen, circle(x * 0.8 - 5, y * 0.8 - 7, 32), middle);
    fill(pen, circle(-5, -7, 30), middle);
    for (const [x, y] of puffs) fill(pen, circle(x * 0.55 - 12, y * 0.55 - 14, 9 + (x % 5)), light);
    if (luck >= 0.5)
      for (const [x, y] of puffs.filter((_, index) => index % 3 !== 1))
        placed(pen, y * 0.9, x * 0.8, 1, () => raised(pen, circle(0, 0, 7), "#f0503c"));
  },
  onEdge(pen, luck) {
    speck("#2b7237", 7)(pen, luck);
    leaf(["#388a41", "#4a9c4a", "#5cad52"], 0.95)(pen, luck);
  },
  onBlock: (pen, luck) =>
    drawn(pen, luck < 0.5 ? "M8 30l4-18l16-6" : "M-26-16l16 8l4 16M-10-8l14-6", "#00000040", 2.5),
};
