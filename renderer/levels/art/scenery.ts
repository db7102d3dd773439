import { box, circle, fill, type Pen, placed, stroke } from "../../engine/drawing/paint";
import { range } from "../../engine/rules/lists";
import { blob, colourIn, type Crayon, drawn, outlined, paintLeaf, pencil, sketch } from "./crayon";

/** The colours of a world that its tiles are drawn in. */
interface Colours {
  hedge: Crayon;
  rock: Crayon;
  berry: string;
}
type TilePainter = (pen: Pen, colours: Colours, seed: number) => void;

/** What a world is made of. Each is painted round the origin, in a cell 100 units wide. */
export interface Scenery {
  hedge: TilePainter;
  rock: TilePainter;
  /** Drawn faintly, so that nobody takes it for a tile. */
  ground(pen: Pen): void;
  /** Small, and only ever on the hedge. */
  creature: (pen: Pen) => void;
  /** One leaf, drop or flake. */
  weather: (pen: Pen) => void;
}

const eyes = (pen: Pen, y: number, ...across: number[]): void =>
  across.forEach((x) => fill(pen, circle(x, y, 2.4), pencil));

function paintBird(pen: Pen, back: string, breast: string): void {
  outlined(pen, "M-12 2L-29-9L-25 7ZM17-9L28-5L17-1Z", "#f0a83c", 2);
  outlined(pen, circle(0, 0, 19, 17), back, 2);
  fill(pen, circle(7, 5, 10), breast);
  drawn(pen, "M-11-1q4 11 12 4M-3 17v7M5 17v7");
  eyes(pen, -7, 10);
}

const meadow: Scenery = {
  hedge(pen, { hedge, berry }, seed) {
    colourIn(pen, blob(9, 43, 42, 1.42, seed), hedge, seed);
    sketch(pen, "M-26 2q7 11 15 2M4 20q8 9 16-1M2-16q8 9 16-1", seed, hedge[1], 2.4);
    for (const index of range(seed % 3))
      outlined(
        pen,
        circle(Math.cos(seed * 2 + index * 2.6) * 24, Math.sin(seed * 2 + index * 2.6) * 24, 6),
        berry,
        1.8,
      );
  },
  rock(pen, { rock }, seed) {
    colourIn(pen, blob(7, 43, 38, 1.02, seed), rock, seed);
    drawn(pen, "M-26-10Q-22-24-6-26", "#ffffffcc", 5);
    sketch(pen, seed % 2 ? "M12 30L16 14L28 8" : "M-8 32L-2 18L-10 8M-2 18L10 14", seed, pencil, 1.8);
  },
  ground: (pen) => drawn(pen, "M-5 10L-11-3M0 10V-8M5 10L12-2", "#569a3c"),
  creature(pen) {
    for (const side of [-1, 1]) {
      outlined(pen, circle(side * 13, -8, 13, 12), "#ffd95e", 2);
      outlined(pen, circle(side * 10, 11, 9), "#ffa84a", 2);
    }
    drawn(pen, "M0-12V16", pencil, 5);
    drawn(pen, "M0-12l-6-13M0-12l6-13", pencil, 1.6);
  },
  weather: (pen) => paintLeaf(pen, "#a9d873"),
};

const marsh: Scenery = {
  hedge(pen, { hedge }, seed) {
    colourIn(pen, "M-47 46L-49-22L-35 2L-31-44L-16-4L-4-48L6-6L22-44L28-2L48-28L46 46Z", hedge, seed);
    for (const x of [-20 + seed * 3, 18 - seed * 4]) {
      drawn(pen, `M${x} 42V-20`, hedge[1], 3);
      outlined(pen, box(x - 5, -30 + x / 3, 10, 30, 5), "#8a5c30", 2);
    }
  },
  rock(pen, { rock }, seed) {
    colourIn(pen, "M-45 40Q-32 24-34-18H34Q32 24 45 40Q24 34 14 43Q0 34-14 43Q-26 34-45 40Z", rock, seed);
    outlined(pen, circle(0, -19, 34, 18), "#e9ecd2");
    for (const radius of [22, 10]) stroke(pen, circle(0, -19, radius, radius / 2), "#b08850", 2);
  },
  ground: (pen) => [8, 19].forEach((radius) => stroke(pen, circle(0, 0, radius, radius / 2.6), "#4f9fb0", 2)),
  creature(pen) {
    for (const side of [-1, 1]) outlined(pen, circle(side * 19, 13, 9, 7), "#7fcf4a", 2);
    outlined(pen, circle(0, 4, 20, 15), "#9be25c", 2);
    for (const side of [-1, 1]) outlined(pen, circle(side * 10, -11, 7), "#fff", 2);
    eyes(pen, -11, -10, 10);
    drawn(pen, "M-10 4q10 8 20 0");
  },
  weather: (pen) => outlined(pen, "M2-14Q12 6 4 11Q-9 13-6 1Z", "#9ad7ff", 1.4),
};

const quarry: Scenery = {
  hedge(pen, { hedge }, seed) {
    const split = (seed % 3) * 14 - 14;
    for (const block of [
      `M-48-47H${split}V-2H-48Z`,
      `M${split + 3}-45H48V-2H${split + 3}Z`,
      "M-47 1H47L48 46H-48Z",
    ])
      colourIn(pen, block, hedge, seed);
    sketch(pen, "M14 46l-5-16l9-9", seed, pencil, 1.6);
  },
  rock(pen, { rock }, seed) {
    colourIn(pen, "M-45 40L-38-8L-20-2L-4-46L20-14L31-24L45 40Z", rock, seed);
    sketch(pen, "M-4-46L2 6L-12 40M2 6L22 22L20-14M-20-2L-24 22", seed, pencil, 1.8);
  },
  ground: (pen) => drawn(pen, "M-16 4l5-4l3 6zM4-9l6 1l-3 5zM8 8l7-2l-1 6z", "#8f7b70", 2),
  creature(pen) {
    for (const [ink, width] of [
      [pencil, 12],
      ["#3fb8a8", 8],
    ] as const)
      drawn(pen, "M-26 14Q-12 20-6 6T16-8", ink, width);
    drawn(pen, "M-8 2l-9-6M-1 7l5 10M6-8l-3-11M11-2l8 8", pencil, 3);
    outlined(pen, circle(20, -10, 10, 7), "#3fb8a8", 2);
    eyes(pen, -12, 22);
  },
  weather: (pen) => outlined(pen, "M-7 4L-2-7L8-3L5 7Z", "#d9b98c", 1.4),
};

const hill: Scenery = {
  hedge(pen, { hedge }, seed) {
    colourIn(
      pen,
      "M-46 44Q-54-4-24-28Q6-50 50-44Q32-34 30-26Q42-26 51-18Q34-12 32-2Q44 0 50 10Q34 16 36 26L46 44Z",
      hedge,
      seed,
    );
    sketch(pen, "M-28 30Q-26-8 12-24M-8 34Q-4 10 20 0", seed, hedge[1], 2.4);
  },
  rock(pen, { rock }, seed) {
    colourIn(pen, blob(8, 41, 40, 1.1, seed), rock, seed);
    drawn(pen, "M0 0q8-2 6 8t-16 2t4-24t26 18t-28 22t-22-32", "#96701a", 3);
  },
  ground: (pen) => drawn(pen, "M-14 10q2-14 16-18M-4 10q3-10 16-12M6 10q4-6 13-6", "#4f8fbf", 2),
  creature: (pen) => paintBird(pen, "#4a78d0", "#ffe066"),
  weather: (pen) => drawn(pen, "M-17 4H7q9 0 8-7t-9-3M-11 11H4", "#6fa8d8", 2.4),
};

const warren: Scenery = {
  hedge(pen, { hedge }, seed) {
    colourIn(pen, blob(4, 58, 57, 0.98, 0.785 + seed * 6.283), hedge, seed);
    drawn(
      pen,
      seed % 2
        ? "M-20-42q4 22-8 34t2 34M-19-20q18 4 22 24t20 18"
        : "M18-42q-8 20 4 34t-6 36M16-22q-22 2-26 22t-18 14",
      "#f0dcc0",
      3.5,
    );
  },
  rock(pen, { rock }, seed) {
    colourIn(pen, "M-17 0Q-26 40-18 42H18Q26 40 17 0Z", ["#fff4dc", "#d8c4a0"], seed);
    colourIn(pen, "M-47 8Q-44-44 0-44T47 8Q0 18-47 8Z", rock, seed);
    for (const [x, y] of [
      [-24, -10],
      [0, -26],
      [23, -8],
    ] as const)
      fill(pen, circle(x, y, 7, 6), "#fff");
  },
  ground(pen) {
    for (const [x, y, radius] of [
      [0, 5, 6],
      [-8, -4, 3],
      [0, -8, 3],
      [8, -4, 3],
    ] as const)
      fill(pen, circle(x, y, radius), "#8660b8");
  },
  creature(pen) {
    for (const side of [-1, 1]) outlined(pen, circle(side * 8, -14, 6, 16), "#fff", 2);
    outlined(pen, circle(0, 11, 17, 15), "#fff", 2);
    eyes(pen, 8, -7, 7);
    fill(pen, circle(0, 15, 3), "#ff8fa8");
  },
  weather(pen) {
    fill(pen, circle(0, 0, 13), "#ffe95e55");
    fill(pen, circle(0, 0, 5), "#f5c400");
  },
};

const garden: Scenery = {
  hedge(pen, { hedge }, seed) {
    colourIn(pen, "M-49-48H49V48H-49Z", hedge, seed);
    drawn(pen, "M-47-16H47M-47 16H47M0-46V-16M-25-16V16M25-16V16M0 16V46", "#fff1e6", 3.5);
    if (seed % 3 === 0)
      for (const x of [-30, -14, -26])
        placed(pen, x, x + 2 - (x % 4) * 8, 0.9, () => paintLeaf(pen, "#7fc46a"), x);
  },
  rock(pen, { rock }, seed) {
    colourIn(pen, "M-30 12H30L22 44H-22Z", ["#8fb8e8", "#3f6cb0"], seed);
    colourIn(pen, "M-36 12Q-50-44 0-45Q50-44 36 12Z", rock, seed);
    for (const [x, y] of [
      [-18, -10],
      [4, -28],
      [18, -4],
    ] as const)
      outlined(pen, circle(x, y, 6), "#ffb3c7", 1.6);
  },
  ground: (pen) => drawn(pen, "M-18-10h16v9h-16zM2-10h16v9h-16zM-8 3h16v9h-16z", "#cc8c8c", 1.8),
  creature(pen) {
    for (const x of [-6, 5]) outlined(pen, circle(x, -15, 8, 11), "#eaf7ff", 2);
    outlined(pen, circle(0, 4, 21, 14), "#ffd43b", 2);
    drawn(pen, "M-10-6V14M1-8V16", pencil, 5);
    eyes(pen, 1, 13);
  },
  weather: (pen) => outlined(pen, "M0 10Q-16-4-5-10L0-6L5-10Q16-4 0 10Z", "#ffc4d4", 1.4),
};

const orchard: Scenery = {
  hedge(pen, { hedge }, seed) {
    for (const x of [-28, 28]) colourIn(pen, `M${x - 7} 48V-48H${x + 7}V48Z`, ["#a87440", "#6b4420"], seed);
    for (const [row, y] of [-40, -19, 2, 23].entries()) {
      const bend = row % 2 ? 7 : -7;
      colourIn(pen, `M-50 ${y}q25 ${bend} 50 0t50 0v17q-25 ${-bend}-50 0t-50 0Z`, hedge, seed + row);
    }
  },
  rock(pen, { rock }, seed) {
    colourIn(pen, "M-30-34Q-50 4-30 40Q0 48 30 40Q50 4 30-34Z", rock, seed);
    drawn(pen, "M-38-12Q0-2 38-12M-38 20Q0 30 38 20", "#6f7680", 6);
    outlined(pen, circle(0, -34, 30, 10), "#e6c08a");
  },
  ground: (pen) => drawn(pen, "M-12 6Q-8-12 12-8Q10 10-12 6l18-10", "#d08a1c", 2),
  creature(pen) {
    outlined(pen, "M-4 20Q-32 18-26-8Q-20-30-4-20Q-16-6-2 4Z", "#f08a3c", 2);
    outlined(pen, circle(6, 9, 12, 14), "#e06a28", 2);
    outlined(pen, "M6-12L8-25L15-15Q28-10 24-4Q6 4 6-12Z", "#e06a28", 2);
    eyes(pen, -9, 16);
  },
  weather: (pen) => paintLeaf(pen, "#f0a83c"),
};

const birches: Scenery = {
  hedge(pen, { hedge }, seed) {
    colourIn(pen, blob(9, 44, 43, 1.36, seed), hedge, seed);
    for (const x of [-20, 19]) {
      outlined(pen, `M${x - 10} 47L${x - 7}-30Q${x}-44 ${x + 7}-30L${x + 10} 47Z`, "#fff");
      drawn(
        pen,
        `M${x - 7} ${-16 + seed * 3}h7M${x + 8} ${4 + x / 3}h-8M${x - 8} ${26 - seed * 2}h9`,
        pencil,
        3.5,
      );
    }
  },
  rock(pen, { rock }) {
    for (const [x, y] of [
      [-22, 20],
      [22, 20],
      [0, -18],
    ] as const) {
      outlined(pen, circle(x, y, 23), rock[1]);
      fill(pen, circle(x, y, 18), rock[0]);
      for (const radius of [4, 11]) stroke(pen, circle(x, y, radius), rock[1], 1.8);
    }
  },
  ground: (pen) => drawn(pen, "M0 14Q-2-4 8-14M-1 6l-9-5M0 6l9-3M1-2l-7-6M2-2l9-2", "#3f8a6a", 2),
  creature(pen) {
    outlined(pen, "M-18-25L-8-18H8L18-25Q26 24 0 24T-18-25Z", "#a87848", 2);
    for (const side of [-1, 1]) outlined(pen, circle(side * 9, -6, 8), "#fff3c4", 1.6);
    eyes(pen, -6, -9, 9);
    outlined(pen, "M-3 2H3L0 9Z", "#f0a83c", 1.2);
  },
  weather: (pen) => outlined(pen, "M-16 6q-2-10 8-9q4-10 13-2q12-2 11 11Z", "#ffffffdd", 1),
};

const winter: Scenery = {
  hedge(pen, { hedge }, seed) {
    colourIn(pen, "M0-52L28-16H16L40 14H26L50 44H-50L-26 14H-40L-16-16H-28Z", hedge, seed);
    outlined(pen, "M0-52L18-28q-8 8-12 0q-6 9-12 0q-6 7-12 0Z", "#fff", 2);
    drawn(pen, "M-28 8q10 5 18-1t18 1t18-1M-36 38q12 5 22-1t24 1t24-1", "#fff", 6);
  },
  rock(pen, { rock }, seed) {
    colourIn(pen, "M-30 42Q-58 0 0-8Q58 0 30 42Z", rock, seed);
    outlined(pen, circle(0, -22, 23, 21), "#fff");
    drawn(pen, "M-19-3Q0 6 19-3l3 17", "#4a78d0", 7);
    eyes(pen, -27, -8, 8);
    outlined(pen, "M-1-22L17-17L-1-15Z", "#ff8a3c", 1.4);
  },
  ground: (pen) => drawn(pen, "M-10 12V2l-5-5M-10 2l5-5M-10 2v-7M9 0v-9l-5-5M9-9l5-5M9-9v-7", "#6f8ac0", 1.8),
  creature: (pen) => paintBird(pen, "#a87848", "#ff6a45"),
  weather: (pen) => drawn(pen, "M-10 0H10M-5-9L5 9M5-9L-5 9", "#8fb0e4", 2.4),
};

export const sceneries = [meadow, marsh, quarry, hill, warren, garden, orchard, birches, winter];
