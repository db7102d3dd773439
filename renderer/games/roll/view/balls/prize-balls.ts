import { type Art, art } from "../../../../engine/drawing/easel";
import { box, circle, fill, line, type Pen, shades, stroke } from "../../../../engine/drawing/paint";
import { range } from "../../../../engine/rules/lists";
import { melody } from "../../../../engine/sound/audio";
import { drawn } from "../../../../levels/art/crayon";
import { paintFlower } from "../looks/materials";
import { bodyArt, faceArts, spineArt } from "../moving/hedgehog-art";
import { type BallLook, studs } from "./ball-look";

function edged(pen: Pen, shape: Path2D | string, colour: string, edge: string, width = 1.6): void {
  const path = typeof shape === "string" ? new Path2D(shape) : shape;
  fill(pen, path, colour);
  stroke(pen, path, edge, width);
}

export const starOf = (points: number, radius: number, inner: number): Path2D =>
  line(
    range(2 * points).map((index) => {
      const [turn, reach] = [(index * Math.PI) / points, index % 2 ? inner : radius];
      return [Math.sin(turn) * reach, -Math.cos(turn) * reach];
    }),
    true,
  );

const twinkle = (colour: string, edge: string, points: number): Art =>
  art(40, (pen) => edged(pen, starOf(points, 17, points === 4 ? 5 : 8), colour, edge));

/** A body that shines. */
const haloed = (body: Art, colour: string): Art =>
  art(140, (pen) => {
    fill(
      pen,
      circle(0, 0, 70),
      shades(pen.createRadialGradient(0, 0, 30, 0, 0, 70), [`${colour}c0`, `${colour}00`]),
    );
    body.paint(pen);
  });

const spot = (radius: number): Art => art(24, (pen) => fill(pen, circle(0, 0, radius), "#24141a"));

const ladybird: BallLook = {
  body: bodyArt(["#f5392b", "#8f1410", "#fff"]),
  spines: [],
  spots: studs(15, spot(9), spot(6.5)),
  face: faceArts({
    skin: "#fff1e0",
    behind(pen) {
      for (const side of [-1, 1]) {
        drawn(pen, `M${side * 7}-22q${side * 2}-16 ${side * 14}-20`, "#24141a", 3);
        edged(pen, circle(side * 22, -42, 5), "#ffd23e", "#24141a", 2.2);
      }
      fill(pen, circle(0, -1, 28, 26), "#24141a");
    },
  }),
  trail: ["#fff", "#ffb3cf", "#ffe066"].map((colour) => art(44, (pen) => paintFlower(pen, colour, 7))),
  voice: [{ wave: "sawtooth", hertz: 210, toHertz: 300, durationMs: 150, volume: 0.2, lowPassHertz: 1100 }],
  pitch: 1.4,
};

function paintCog(pen: Pen, colour: string): void {
  const teeth = range(32).map((index) => {
    const reach = index % 4 < 2 ? 11 : 8;
    return [Math.cos(index * 0.196) * reach, Math.sin(index * 0.196) * reach] as const;
  });
  edged(pen, line(teeth, true), colour, "#4a3010", 1.4);
  fill(pen, circle(0, 0, 3), "#4a3010");
}

const cog = (colour: string): Art => art(26, (pen) => paintCog(pen, colour));
const rivet = art(12, (pen) => edged(pen, circle(0, 0, 3), "#fff3c2", "#6b4512", 1.3));
const windingKey = art(
  76,
  (pen) => {
    edged(pen, box(0, -3.5, 20, 7, 2), "#cfd8e2", "#39434f", 2);
    for (const y of [-9, 9]) {
      edged(pen, circle(24, y, 10), "#e6edf4", "#39434f", 2);
      fill(pen, circle(24, y, 4), "#39434f");
    }
  },
  44,
);

const clockwork: BallLook = {
  body: bodyArt(["#eab43c", "#7a4c10", "#fff"]),
  spines: [[[-0.5, -0.86, 0.1], windingKey]],
  spots: studs(30, cog("#e3eaf1"), rivet, cog("#3fb5c9"), rivet),
  face: faceArts({
    skin: "#e3eef5",
    behind(pen) {
      for (const x of [-31, 22]) edged(pen, box(x, -8, 9, 18, 3), "#e8553f", "#39434f", 1.8);
    },
    inFront(pen) {
      for (const x of [-10.5, 10.5]) {
        fill(pen, circle(x, -5, 9), "#7fe0ff48");
        stroke(pen, circle(x, -5, 9), "#9a5f14", 3.2);
      }
    },
  }),
  trail: [cog("#f2cf78"), twinkle("#fff3a8", "#e08a1a", 4), cog("#e3eaf1")],
  voice: [1240, 1870, 3110].map((hertz) => ({ wave: "sine", hertz, durationMs: 260, volume: 0.13 })),
  pitch: 2.2,
};

const bubble = (radius: number): Art =>
  art(36, (pen) => {
    edged(pen, circle(0, 0, radius), "#c9f3ff90", "#2b9cc9", 2);
    fill(pen, circle(-radius * 0.35, -radius * 0.35, radius * 0.25), "#fff");
  });
const fin = art(
  56,
  (pen) => {
    edged(pen, "M-3 0L18-14Q27-7 22 0Q27 7 18 14Z", "#ff8a4c", "#a5400f", 1.8);
    drawn(pen, "M4-1L17-7M4 1L17 7", "#a5400f", 1.4);
  },
  34,
);
const prickle = art(26, (pen) => edged(pen, "M-2-3.6L10 0L-2 3.6Z", "#fffbe8", "#0f6d7a", 1.3), 12);

const pufferfish: BallLook = {
  body: bodyArt(["#35cfd0", "#0f6d7a", "#fff"]),
  spines: [...studs(30, prickle), [[0.96, 0.1, 0.26], fin], [[-0.96, 0.1, 0.26], fin], [[0, 0, -1], fin]],
  spots: studs(
    21,
    art(14, (pen) => fill(pen, circle(0, 0, 4.5), "#ffe866")),
  ),
  face: faceArts({
    skin: "#fff3a8",
    behind: (pen) => edged(pen, "M-9-18Q-8-38 9-36Q4-28 10-18Z", "#ff8a4c", "#a5400f", 1.8),
  }),
  trail: [bubble(14), bubble(8), bubble(11)],
  voice: [{ wave: "sine", hertz: 190, toHertz: 820, durationMs: 170, volume: 0.5 }],
  pitch: 0.7,
};

const shard = (dark: string, light: string, length: number): Art =>
  art(
    52,
    (pen) => {
      edged(pen, `M-6-7H${length - 9}L${length} 0L${length - 9} 7H-6L-9 0Z`, dark, "#2a1650", 1.5);
      fill(pen, new Path2D(`M-5.5-6H${length - 9.5}L${length - 2} 0H-8Z`), light);
    },
    18,
  );

const crystal: BallLook = {
  body: haloed(bodyArt(["#5a34a8", "#241248", "#fff"]), "#c77dff"),
  spines: studs(
    34,
    shard("#9a5cf0", "#dcc2ff", 19),
    shard("#25c0d0", "#bafcf5", 14),
    shard("#e85fc4", "#ffd0f3", 16),
  ),
  spots: [],
  face: faceArts({
    skin: "#f1e4ff",
    behind() {},
    inFront: (pen) => edged(pen, "M0-26L6-19L0-11L-6-19Z", "#5ff0e4", "#2a1650", 1.4),
  }),
  trail: [
    twinkle("#bafcf5", "#1593a8", 4),
    twinkle("#ffd0f3", "#b83c9c", 4),
    twinkle("#dcc2ff", "#6d3cc4", 4),
  ],
  voice: melody([2093, 2637, 3136], 35, { wave: "sine", durationMs: 520, volume: 0.13 }),
  pitch: 3,
};

const rainbow = ["#ff5a4e", "#ffa03a", "#ffe14a", "#63d471", "#4db8ff", "#b07cff"];

const shootingStar: BallLook = {
  body: haloed(bodyArt(["#ffd83d", "#d9820a", "#fff"]), "#ffe770"),
  spines: studs(64, spineArt(["#ffd83d", "#c9760a", "#fffdf0"])),
  spots: [],
  face: faceArts({
    skin: "#fffaf0",
    behind() {},
    inFront(pen) {
      edged(pen, "M-14-17L-19-40L-8-30L0-45L8-30L19-40L14-17Q0-21-14-17Z", "#ff5a4e", "#6b1c10", 2);
      drawn(pen, "M-13-19Q0-23 13-19", "#fff", 4);
      for (const [x, y] of [
        [-19, -40],
        [0, -45],
        [19, -40],
      ] as const)
        edged(pen, circle(x, y, 3.4), "#fff", "#6b1c10", 1.4);
    },
  }),
  trail: rainbow.map((colour) => art(60, (pen) => edged(pen, starOf(5, 27, 13), colour, "#fff", 2.6))),
  voice: melody([1047, 1319, 1568, 2093], 40, { wave: "triangle", durationMs: 300, volume: 0.16 }),
  pitch: 1.7,
};

/** By the place that gives it. */
export const prizeBalls: readonly BallLook[] = [ladybird, clockwork, pufferfish, crystal, shootingStar];
