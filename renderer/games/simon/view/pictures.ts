import {
  box,
  circle,
  fill,
  lettering,
  type Painter,
  type Pen,
  placed,
  shades,
} from "../../../engine/drawing/paint";
import type { CardPicture } from "../modes";
import { type Pad, plainLayout, type Twist, twists } from "../rules/challenges";
import { paintAnimal } from "./animals";
import { paintCircuitBoard, paintLedAndButton } from "./circuit-board";
import { paintConsole, tonesOf } from "./console";

function onNavy(paint: (pen: Pen) => void, across = 1120, down = 1120): Painter {
  return (pen, width, height) => {
    fill(
      pen,
      box(0, 0, width, height),
      shades(pen.createLinearGradient(0, 0, 0, height), ["#1c2f78", "#0a1230"]),
    );
    placed(pen, width / 2, height / 2, Math.min(width / across, height / down), () => paint(pen));
  };
}

export const animalPicture = (...singing: Pad[]): Painter =>
  onNavy((pen) => paintConsole(pen, singing, plainLayout(4), true));

export const boardPicture =
  (litPad: number): Painter =>
  (pen, width, height) => {
    fill(pen, box(0, 0, width, height), "#085229");
    placed(pen, width / 2, height / 2 - (width / 900) * 200, width / 900, () => {
      paintCircuitBoard(pen);
      for (const pad of [0, 1, 2] as const) paintLedAndButton(pen, pad, pad === litPad);
    });
  };

export const cardPictures: Record<CardPicture, Painter> = {
  console: onNavy((pen) => paintConsole(pen, [0])),
  animals: onNavy(
    (pen) =>
      plainLayout(4).forEach((pad) =>
        placed(
          pen,
          pad * 190 - 285,
          pad % 2 ? 70 : -60,
          1,
          () => paintAnimal(pen, pad, pad % 2 === 0),
          pad % 2 ? 0.12 : -0.12,
        ),
      ),
    860,
    380,
  ),
  sixPads: onNavy((pen) => placed(pen, 0, 0, 1, () => paintConsole(pen, [4, 2], plainLayout(6)), 0.25)),
  stripes: onNavy((pen) => {
    ["#e8503f", "#ff9a2e", "#ffe033"].forEach((ink, stripe) =>
      fill(pen, box(-3000, stripe * 130 - 190, 6000, 120), ink),
    );
    paintConsole(pen, [1]);
    lettering(pen, "78", 8, 10, '130px "Press Start"', "#fff");
  }),
  circuitBoard: boardPicture(1),
  people: onNavy((pen) => {
    placed(pen, 0, 0, 0.8, () => paintConsole(pen, [3]));
    for (const pad of plainLayout(4))
      placed(pen, pad % 2 ? 640 : -640, pad < 2 ? -280 : 240, 1, () => {
        fill(pen, circle(0, -50, 80), tonesOf(pad)[2]);
        fill(pen, new Path2D("M-140 190Q-140 50 0 50T140 190Z"), tonesOf(pad)[2]);
      });
  }, 1700),
};

const signs: Record<Twist, string> = {
  backwards: "M11 6l-8 6 8 6zM21 6l-8 6 8 6z",
  turning: "M20 4v5h-5M19.5 9A8 8 0 1019.5 15",
  swapping: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  crossing: "M6 6l12 12M18 6L6 18",
  pairs: "M7 8a4 4 0 100 8 4 4 0 000-8M17 8a4 4 0 100 8 4 4 0 000-8",
  six: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM12 3v18M4 7.5l16 9M20 7.5l-16 9",
};

export function twistSign(twist: Twist): { path: string; colour: string } {
  return { path: signs[twist], colour: tonesOf(twists.indexOf(twist) as Pad)[2] };
}
