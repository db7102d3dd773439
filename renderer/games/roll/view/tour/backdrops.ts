import { box, circle, fill, line, type Pen, placed, shades } from "../../../../engine/drawing/paint";
import { at, range } from "../../../../engine/rules/lists";
import { drawn } from "../../../../levels/art/crayon";
import { starOf } from "../balls/prize-balls";
import { luckOf } from "../looks/look";
import { paintFlower } from "../looks/materials";

// Each place from the side. The ground is at y = 0, and these reach past the edges of any window.

const reach = 1600;

function paintSky(pen: Pen, ...colours: string[]): void {
  fill(
    pen,
    box(-reach, -reach, 2 * reach, 2 * reach),
    shades(pen.createLinearGradient(0, -620, 0, 0), colours),
  );
}

function paintHills(pen: Pen, colour: string, top: number, swell: number, length: number): void {
  const crest = range(161).map((step) => {
    const x = step * 20 - reach;
    return [x, top + swell * (Math.sin(x / length + top) + 0.4 * Math.sin((x / length) * 2.3))] as const;
  });
  fill(pen, line([...crest, [reach, reach], [-reach, reach]], true), colour);
}

/** Paints something all along the scene, about so far apart, and between two heights. */
function strew(pen: Pen, gap: number, [top, bottom]: [number, number], paint: (luck: number) => void): void {
  for (const index of range(Math.ceil((2 * reach) / gap))) {
    const luck = (draw: number): number => luckOf(index * 0.37 + top, draw);
    placed(
      pen,
      (index + luck(1) * 0.7) * gap - reach,
      top + (bottom - top) * luck(2),
      0.75 + 0.5 * luck(3),
      () => paint(luck(4)),
    );
  }
}

const oneOf = (colours: string[], luck: number): string => at(colours, Math.floor(luck * colours.length));

function paintPuffs(pen: Pen, colour: string, y = 0): void {
  for (const x of [-55, 0, 55]) fill(pen, circle(x, y - (x ? 0 : 26), x ? 42 : 56), colour);
}

function paintSunAndClouds(pen: Pen): void {
  fill(pen, circle(-200, -450, 100), "#fff6b066");
  fill(pen, circle(-200, -450, 68), "#ffe766");
  strew(pen, 520, [-380, -520], () => paintPuffs(pen, "#fff"));
  strew(pen, 420, [-700, -1000], () => paintPuffs(pen, "#e4f4fe"));
}

function garden(pen: Pen): void {
  paintSky(pen, "#7cc8f5", "#e6f8ff");
  paintSunAndClouds(pen);
  paintHills(pen, "#a5d48a", -200, 34, 190);
  strew(pen, 330, [-110, -130], (luck) => {
    fill(pen, box(-11, -110, 22, 140), "#8a5a34");
    paintPuffs(pen, luck < 0.5 ? "#f59bbb" : "#5cad52", -130);
    placed(pen, -10, -150, 0.6, () => paintPuffs(pen, luck < 0.5 ? "#ffd0e0" : "#86c862"));
  });
  strew(pen, 110, [-44, -56], (luck) => paintPuffs(pen, oneOf(["#2f7a3b", "#388a41"], luck)));
  paintHills(pen, "#c3e283", -34, 5, 150);
  strew(pen, 60, [30, 330], (luck) => paintFlower(pen, oneOf(["#fff", "#ffb3cf", "#d9b8ff"], luck), 10));
}

function workshop(pen: Pen): void {
  const paints = ["#f0705c", "#ffd64f", "#7fcb72", "#a98be8"];
  paintSky(pen, "#1d6480", "#4aa9c2");
  for (const plank of range(27)) fill(pen, box(plank * 120 - reach, -reach, 4, reach), "#10405430");
  for (const y of [-330, -720]) {
    strew(pen, 120, [y, y], (luck) => {
      const shape =
        luck < 0.3
          ? circle(0, -32, 32)
          : luck < 0.6
            ? new Path2D("M-38 0L0-76L38 0Z")
            : box(-30, -60, 60, 60, 7);
      fill(pen, shape, oneOf(paints, luckOf(luck, 1)));
      fill(pen, circle(0, -29, 11), "#fff8e6");
    });
    fill(pen, box(-reach, y, 2 * reach, 34), "#10405450");
    fill(pen, box(-reach, y, 2 * reach, 20), "#d9a560");
  }
  for (const index of range(46)) {
    const x = index * 70 - reach;
    placed(pen, x, -500 - 46 * Math.abs(Math.sin(x / 220)) ** 2, 1, () =>
      fill(pen, new Path2D("M-30 0H30L0 56Z"), at(paints, index % 4)),
    );
  }
  strew(pen, 380, [-60, -150], () => {
    fill(pen, starOf(12, 100, 82), "#17607c70");
    fill(pen, circle(0, 0, 30), "#4aa9c2");
  });
  fill(pen, box(-reach, -40, 2 * reach, reach), "#f5dca8");
  for (const plank of range(9))
    fill(pen, box(-reach, plank * plank * 12 + plank * 30 - 40, 2 * reach, 4), "#b9874a80");
}

function seaside(pen: Pen): void {
  paintSky(pen, "#5fbef0", "#fff1d0");
  paintSunAndClouds(pen);
  paintHills(pen, "#1590c2", -220, 2, 40);
  placed(pen, 420, -212, 1, () => {
    fill(pen, new Path2D("M-50-14H50L32 10H-34Z"), "#f2584a");
    fill(pen, new Path2D("M4-20V-120L54-20ZM-4-20V-96L-40-20Z"), "#fff");
  });
  paintHills(pen, "#1fa9cf", -170, 6, 46);
  paintHills(pen, "#55c8d8", -112, 8, 58);
  strew(pen, 150, [-110, -200], () => drawn(pen, "M-24 0q12-12 24 0q12-12 24 0", "#d8f8fc", 4));
  paintHills(pen, "#fff", -66, 10, 90);
  paintHills(pen, "#fbe9b7", -48, 8, 120);
  placed(pen, -470, -10, 1, () => {
    drawn(pen, "M0 0Q-10-160 30-290", "#a9713c", 24);
    for (const leaf of range(7))
      placed(
        pen,
        30,
        -290,
        1.9,
        () => fill(pen, new Path2D("M0 0Q40-34 88 4Q44 12 0 0Z"), leaf % 2 ? "#4aa552" : "#66bd5c"),
        leaf * 0.66 - 3.6,
      );
  });
  strew(pen, 170, [40, 330], (luck) =>
    fill(pen, starOf(5, 20, 9), oneOf(["#ffb066", "#ff9a8a", "#fff"], luck)),
  );
}

function paintShards(pen: Pen, luck: number): void {
  const [dark, light] = luck < 0.5 ? ["#3fc4c9", "#b4fbf3"] : ["#d66fd0", "#fbc8f5"];
  fill(
    pen,
    circle(0, -50, 170),
    shades(pen.createRadialGradient(0, -50, 0, 0, -50, 170), [`${dark}70`, `${dark}00`]),
  );
  for (const lean of [-0.6, 0.55, 0])
    placed(
      pen,
      0,
      0,
      lean ? 0.72 : 1,
      () => {
        fill(pen, new Path2D("M-18 20L-26-120L0-160L26-120L18 20Z"), dark);
        fill(pen, new Path2D("M-18 20L-26-120L0-160V20Z"), light);
      },
      lean,
    );
}

function tunnels(pen: Pen): void {
  paintSky(pen, "#1e1429", "#55416a");
  strew(pen, 30, [-200, -1100], () => fill(pen, circle(0, 0, 3), "#ffd97a90"));
  strew(pen, 130, [-560, -600], () =>
    fill(pen, new Path2D("M-170-1400L-70-40L0 130L70-40L170-1400Z"), "#150d1f"),
  );
  paintHills(pen, "#392a4a", -170, 44, 110);
  strew(pen, 300, [-50, -70], (luck) => paintShards(pen, luck));
  paintHills(pen, "#c9a27a", -40, 7, 100);
  strew(pen, 70, [20, 330], () => fill(pen, circle(0, 0, 17, 8), "#a9805a"));
}

function peak(pen: Pen): void {
  paintSky(pen, "#141a52", "#5a4aa8", "#ffb38a");
  strew(pen, 22, [-280, -1100], () => fill(pen, starOf(4, 6, 1.8), "#fff"));
  for (const [colour, gap, y] of [
    ["#8a7ac0", 300, -170],
    ["#5d5fa3", 380, -90],
  ] as const)
    strew(pen, gap, [y, y + 30], () => {
      fill(pen, new Path2D("M-400 300L0-110L400 300Z"), colour);
      fill(pen, new Path2D("M-68-40L0-110L68-40L32-54L4-28L-26-56Z"), "#ffe9ec");
    });
  strew(pen, 120, [10, 50], () => paintPuffs(pen, "#ffd9d6"));
  fill(pen, new Path2D("M-1600 900Q-700 40-520-14Q0-70 520-14Q700 40 1600 900V1600H-1600Z"), "#f1f6fc");
  strew(pen, 110, [170, 330], () => fill(pen, circle(0, 0, 46, 7), "#d3e2f5"));
}

export const backdrops = [garden, workshop, seaside, tunnels, peak];
