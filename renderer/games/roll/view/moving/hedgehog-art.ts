import { type Art, art } from "../../../../engine/drawing/easel";
import { circle, fill, type Pen, shades, stroke } from "../../../../engine/drawing/paint";
import { drawn } from "../../../../levels/art/crayon";
import { gifts } from "../../../../levels/art/gifts";
import { artFor } from "./frame";

/** The body, and the root and tip of a spine. */
export type Coat = readonly [body: string, root: string, tip: string];

/** The hedgehog's own, and those of the second and third hoglet. */
export const coats: readonly [Coat, ...Coat[]] = [
  ["#8a5428", "#4e2b12", "#f3cf94"],
  ["#dd9a32", "#96590f", "#fff0b8"],
  ["#7d7484", "#403a4a", "#efe8f5"],
];

export type Mood = "calm" | "blinking" | "gasping" | "wincing" | "cheering";

const ink = "#2b1a10";

export const bodyArt = artFor(([body, root]: Coat) =>
  art(76, (pen) => {
    fill(pen, circle(0, 0, 36), root);
    fill(
      pen,
      circle(0, 0, 34),
      shades(pen.createRadialGradient(-10, -12, 4, -3, -4, 38), [body, body, root]),
    );
  }),
);

/** It points right from its root. */
export const spineArt = artFor(([body, root, tip]: Coat) =>
  art(
    30,
    (pen) => {
      const spine = new Path2D("M-7-6.5Q4-5 13 0Q4 5-7 6.5Q-12 0-7-6.5Z");
      fill(
        pen,
        spine,
        shades(pen.createLinearGradient(-8, 0, 12, 0), [body, body, tip, tip], [0, 0.25, 0.75, 1]),
      );
      stroke(pen, new Path2D("M-6-6.5Q4-5 13 0Q4 5-6 6.5"), root, 1.7);
    },
    18,
  ),
);

export const gleamArt = art(76, (pen) =>
  fill(
    pen,
    circle(0, 0, 35),
    shades(pen.createRadialGradient(-13, -16, 1, -6, -7, 44), ["#ffffff55", "#ffffff00", "#1d0d0444"]),
  ),
);

function paintEyes(pen: Pen, mood: Mood): void {
  for (const side of [-1, 1]) {
    const x = side * 10;
    if (mood === "blinking") drawn(pen, `M${x - 4.5} -3q4.5 4 9 0`, ink, 2.6);
    else if (mood === "cheering") drawn(pen, `M${x - 4.5} -2q4.5-8 9 0`, ink, 2.8);
    else if (mood === "wincing") drawn(pen, `M${x + side * 4} -8l${-side * 8} 4l${side * 8} 4`, ink, 2.6);
    else if (mood === "gasping") {
      fill(pen, circle(x, -5, 6.8, 7.6), ink);
      fill(pen, circle(x, -5, 5.6, 6.4), "#fff");
      fill(pen, circle(x, -5, 2.6), ink);
    } else {
      fill(pen, circle(x, -4, 4.3, 5.2), ink);
      fill(pen, circle(x - 1.3, -6, 1.7), "#fff");
    }
  }
}

function paintEars(pen: Pen): void {
  for (const side of [-1, 1]) {
    fill(pen, circle(side * 20, -17, 7.5), ink);
    fill(pen, circle(side * 20, -17, 6), "#f9d9ae");
    fill(pen, circle(side * 20, -17, 3), "#f2a08a");
  }
}

/** What another ball changes about the face. */
interface Disguise {
  skin?: string;
  /** In place of the ears. */
  behind?: (pen: Pen) => void;
  inFront?: (pen: Pen) => void;
}

export const faceArts = ({ skin = "#ffe9c4", behind = paintEars, inFront }: Disguise = {}): ((
  mood: Mood,
) => Art) =>
  artFor((mood: Mood) =>
    art(
      68,
      (pen) => {
        behind(pen);
        const face = new Path2D(
          "M0-14Q7-23 17-18Q27-11 25 4Q21 23 0 23Q-21 23-25 4Q-27-11-17-18Q-7-23 0-14Z",
        );
        fill(pen, face, skin);
        stroke(pen, face, "#5f3a1c", 1.8);
        for (const side of [-1, 1]) fill(pen, circle(side * 16, 7, 5, 3.8), "#ffa48f");
        paintEyes(pen, mood);
        fill(pen, circle(0, 5, 4.8, 3.8), ink);
        fill(pen, circle(-1.4, 3.8, 1.3), "#fff");
        if (mood === "gasping") fill(pen, circle(0, 15.5, 3.8, 4.6), "#7a2418");
        else if (mood === "cheering")
          fill(pen, new Path2D("M-7 11Q0 13 7 11Q6 21 0 21Q-6 21-7 11Z"), "#c23a2a");
        else drawn(pen, mood === "wincing" ? "M-5 15q5-4 10 0" : "M-6 12q6 6 12 0", ink, 2);
        inFront?.(pen);
      },
      102,
    ),
  );

export const giftArt = artFor((gift: number) => art(80, (pen) => gifts[gift]?.(pen)));

/** It trails to the left of the origin. */
export const streakArt = art(
  320,
  (pen) => {
    const ink = shades(pen.createLinearGradient(-158, 0, 0, 0), ["#ffffff00", "#ffffffc0"]);
    fill(pen, new Path2D("M0-33L-110-24L-30-15L-158 0L-30 15L-110 24L0 33Z"), ink);
  },
  70,
);
