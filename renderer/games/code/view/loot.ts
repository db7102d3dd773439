import {
  box,
  circle,
  fill,
  fullTurn,
  line,
  type Painter,
  type Pen,
  placed,
  type Point,
  shades,
  stroke,
} from "../../../engine/drawing/paint";
import { at, range } from "../../../engine/rules/lists";

// Each piece is painted round the origin, about 300 units across, and stands on y = 130.
type Metal = readonly [light: string, middle: string, dark: string];
const gold: Metal = ["#fff6c8", "#f0b92e", "#8a5a0c"];
const silver: Metal = ["#ffffff", "#c3cfd6", "#5d6b74"];
const ruby: Metal = ["#ffc4c4", "#f0203c", "#6e0618"];
const sapphire: Metal = ["#d6f0ff", "#3f8cff", "#10307a"];
const emerald: Metal = ["#d0ffe0", "#1fbf6a", "#0a5a34"];

function cast(pen: Pen, shape: Path2D | string, metal: Metal = gold, reach = 120): void {
  const path = typeof shape === "string" ? new Path2D(shape) : shape;
  fill(pen, path, shades(pen.createLinearGradient(-reach, -reach, reach, reach), [...metal]));
  stroke(pen, path, metal[2], 3);
}

function bead(pen: Pen, x: number, y: number, radius: number, metal: Metal): void {
  placed(pen, x, y, 1, () => cast(pen, circle(0, 0, radius), metal, radius));
}

function engrave(pen: Pen, path: string, ink = gold[2], width = 5): void {
  stroke(pen, new Path2D(path), ink, width);
}

function brilliant(pen: Pen, metal: Metal): void {
  cast(pen, "M-75-95H75L135-25L0 130L-135-25Z", metal);
  fill(pen, new Path2D("M-55-25H55L0 130ZM-75-95L-55-25H-135ZM0-95L55-25L75-95Z"), "#ffffff50");
  engrave(pen, "M-135-25H135M-75-95L-55-25L0-95L55-25L75-95M-55-25L0 130L55-25", "#ffffffb0", 3);
}

/** From the plainest to the finest. */
const pieces: ((pen: Pen) => void)[] = [
  (pen) => {
    const sack: Metal = ["#e8cfa0", "#b98a4c", "#5f3f1a"];
    cast(
      pen,
      "M-30-60L-55-120Q-20-100 0-122Q20-100 55-120L30-60Q130 10 105 100Q95 130 0 130T-105 100Q-130 10-30-60Z",
      sack,
    );
    engrave(pen, "M-36-60H36l22 26", "#8a1c1c", 11);
    bead(pen, 0, 45, 44, gold);
    for (const index of range(7))
      placed(pen, 110 + (index % 2) * 6, 124 - index * 13, 1, () =>
        cast(pen, circle(0, 0, 40, 13), gold, 40),
      );
  },
  (pen) => {
    for (const index of range(5))
      placed(pen, (index % 2) * 22 - 11, 104 - index * 46, 1, () => {
        cast(pen, box(-130, -22, 260, 46, 5), ["#e0ffd8", "#79c484", "#285c38"]);
        engrave(pen, "M-122-8H122M-122 8H122", "#285c3880", 2);
        cast(pen, box(-24, -23, 48, 48), silver);
      });
  },
  (pen) => {
    for (const [x, y] of [
      [-108, 100],
      [0, 100],
      [108, 100],
      [-54, 38],
      [54, 38],
      [0, -24],
    ] as const)
      placed(pen, x, y, 1, () => {
        cast(pen, "M-38-30H38L53 30H-53Z", gold, 50);
        engrave(pen, "M-20-6H20M-12 10H12", gold[2], 3);
      });
  },
  (pen) => {
    cast(pen, "M-38-125H38Q40-60 125-45L70 130H-70L-125-45Q-40-60-38-125Z", [
      "#7a3a8a",
      "#3f1650",
      "#1a0822",
    ]);
    for (const index of range(13))
      bead(pen, Math.cos(index * 0.262) * 66, Math.sin(index * 0.262) * 120 - 68, 14, silver);
    bead(pen, 0, 82, 23, silver);
  },
  (pen) => {
    stroke(pen, circle(0, -118, 26), gold[1], 9);
    cast(pen, box(-16, -104, 32, 26, 5));
    bead(pen, 0, 22, 108, gold);
    bead(pen, 0, 22, 88, ["#ffffff", "#fff6e0", "#c9b890"]);
    for (const hour of range(12))
      placed(pen, 0, 22, 1, () => engrave(pen, "M0-78v12", "#333", 4), (hour * fullTurn) / 12);
    engrave(pen, "M-38-6L0 22L48-24", "#222", 7);
  },
  (pen) => {
    stroke(pen, circle(0, 48, 72), gold[2], 26);
    stroke(pen, circle(0, 48, 72), gold[1], 19);
    placed(pen, 0, -72, 0.55, () => brilliant(pen, sapphire));
    cast(pen, "M-44-48L-26-8H26L44-48L18-26H-18Z");
  },
  (pen) => {
    cast(pen, "M-92-120H92Q96 0 16 24V84Q70 96 74 130H-74Q-70 96-16 84V24Q-96 0-92-120Z");
    cast(pen, circle(0, -120, 92, 16), [gold[2], gold[1], gold[0]]);
    for (const [index, stone] of [emerald, ruby, sapphire].entries())
      bead(pen, index * 48 - 48, -56, 16, stone);
  },
  (pen) => {
    cast(pen, box(-140, -105, 280, 235, 8));
    fill(
      pen,
      box(-112, -78, 224, 180),
      shades(pen.createLinearGradient(0, -78, 0, 60), ["#28508c", "#ffc46a"]),
    );
    fill(pen, circle(40, 8, 26), "#fff6c8");
    fill(pen, new Path2D("M-112 40Q-60-24-10 34T112 30V102H-112Z"), "#2f5c48");
    fill(pen, new Path2D("M-112 84Q0 40 112 76V102H-112ZM-70 76Q-92 20-66-40Q-44 20-58 76Z"), "#16302a");
  },
  (pen) => brilliant(pen, ruby),
  (pen) => {
    cast(pen, "M-62 130L-26 76H26L62 130Z");
    cast(pen, "M0-132C60-132 88-40 88 6A88 86 0 0 1-88 6C-88-40-60-132 0-132Z", emerald);
    engrave(
      pen,
      "M-87-8Q0 22 87-8M-64-78Q0-56 64-78M-70 56Q0 80 70 56M0-132Q-76-10 0 92Q76-10 0-132",
      gold[1],
      6,
    );
    bead(pen, 0, 6, 17, ruby);
  },
  (pen) => {
    cast(pen, "M-64 92L-78 24L-40-34L22-46L72-2L68 92Z", silver);
    for (const [x, y, radius] of [
      [-30, 14, 16],
      [28, 48, 20],
      [22, -12, 9],
    ] as const)
      bead(pen, x, y, radius, [silver[2], silver[1], silver[1]]);
    const dome = new Path2D("M-105 96V-25A105 105 0 0 1 105-25V96Z");
    fill(pen, dome, "#9ad7ff30");
    stroke(pen, dome, "#d6f0ff", 4);
    engrave(pen, "M-80-20Q-78-84-24-104", "#ffffffc0", 8);
    cast(pen, box(-125, 94, 250, 36, 8));
  },
  (pen) => {
    cast(pen, circle(0, 20, 104, 92), ruby);
    cast(pen, "M-112 96L-138-52L-66 14L0-96L66 14L138-52L112 96Z");
    for (const [x, y] of [
      [-138, -60],
      [0, -106],
      [138, -60],
    ] as const)
      bead(pen, x, y, 16, silver);
    cast(pen, box(-122, 88, 244, 42, 18), silver);
    for (const [index, stone] of [emerald, sapphire, emerald].entries())
      bead(pen, index * 70 - 70, 52, index === 1 ? 24 : 15, stone);
  },
  (pen) => {
    brilliant(pen, ["#ffffff", "#c4f0ff", "#6a9ad8"]);
    fill(pen, new Path2D("M70-150Q76-96 130-90Q76-84 70-30Q64-84 10-90Q64-96 70-150Z"), "#fff");
  },
  (pen) => {
    const spines = range(25).map((index): Point => {
      const [angle, radius] = [2.75 + index * 0.128, index % 2 ? 150 : 108];
      return [Math.cos(angle) * radius - 10, Math.sin(angle) * radius + 46];
    });
    cast(pen, line(spines, true));
    cast(pen, "M-100 96Q-30 84-16 36Q0-18 56-6Q92 6 106 32L146 48Q130 104 50 108Z", [
      gold[0],
      gold[0],
      gold[1],
    ]);
    bead(pen, 146, 48, 13, ruby);
    bead(pen, 70, 36, 11, sapphire);
    cast(pen, box(-130, 104, 260, 26, 6), emerald);
  },
];

export function paintLoot(pen: Pen, kind: number): void {
  at(pieces, kind)(pen);
}

export const lootPictures = pieces.map(
  (paint): Painter =>
    (pen, width, height) =>
      placed(pen, width / 2, height / 2, Math.min(width, height) / 330, () => paint(pen)),
);

/** The inside of the vault, as seen through its round doorway. */
export function paintStrongroom(pen: Pen, kind: number): void {
  const doorway = circle(0, 0, 420);
  pen.clip(doorway);
  fill(
    pen,
    doorway,
    shades(pen.createRadialGradient(0, -20, 30, 0, 0, 430), ["#9a7430", "#3a2a12", "#0d0904"]),
  );
  for (const column of range(8))
    for (const row of range(7)) {
      stroke(pen, box(column * 108 - 428, row * 84 - 420, 100, 76, 6), "#ffe08a22", 3);
      fill(pen, circle(column * 108 - 378, row * 84 - 382, 5), "#ffe08a30");
    }
  fill(
    pen,
    box(-420, 190, 840, 240),
    shades(pen.createLinearGradient(0, 190, 0, 420), ["#241808", "#6a4c1c"]),
  );
  fill(
    pen,
    new Path2D("M-50-420H50L270 290H-270Z"),
    shades(pen.createLinearGradient(0, -420, 0, 290), ["#fff6c8a0", "#ffe08a10"]),
  );
  fill(pen, circle(0, 290, 270, 50), "#ffe08a40");
  cast(pen, "M-170 160H170V270Q0 320-170 270Z", ["#b8283c", "#7a1226", "#38060f"], 200);
  cast(pen, circle(0, 160, 200, 36), ["#ff7a86", "#c92a40", "#7a1226"], 200);
  for (const index of range(16))
    placed(pen, (index % 2 ? 1 : -1) * (205 + ((index * 37) % 90)), 232 + index * 6, 1, () =>
      cast(pen, circle(0, 0, 26, 9), gold, 26),
    );
  placed(pen, 0, -12, 1.35, () => paintLoot(pen, kind));
}
