import { i18n } from "@lingui/core";
import {
  box,
  circle,
  fill,
  lettering,
  type Painter,
  type Pen,
  placed,
  shades,
  stroke,
} from "../../../engine/drawing/paint";
import { at, range } from "../../../engine/rules/lists";
import type { CardId } from "../modes";
import { type Lock, type Mark, markPegs, marksOf } from "../rules/lock";
import { colourOf, digitScale, displayPicture, paintDigit, paintLamps, placeX } from "./door";
import { paintLoot, paintStrongroom } from "./loot";

const dark = "#010403";

function scenePicture(paint: (pen: Pen) => void): Painter {
  return (pen, width, height) => {
    fill(pen, box(0, 0, width, height), dark);
    placed(pen, width / 2, height / 2, Math.min(width / 620, height / 360), () => paint(pen));
  };
}

/** An example for a lock: a code, and under it one guess with its clues. */
export function lockPicture(lock: Lock): Painter {
  const [secret, guess] = (
    lock.hasGems ? ["12345", "14625"] : ["555555", `5${5 + (lock.reach ?? 0)}${6 + (lock.reach ?? 0)}450`]
  ).map((code) => code.slice(0, lock.places)) as [string, string];
  const marks = marksOf(lock, guess, secret, 3);
  return scenePicture((pen) => {
    const scale = lock.hasGems ? 0.7 : 0.9;
    lettering(pen, i18n.t("If the code were…"), 0, -158, "700 34px Atkinson", colourOf("hidden"));
    lettering(pen, i18n.t("A guess"), 0, -4, "700 34px Atkinson", colourOf("hidden"));
    for (const place of range(lock.places)) {
      const x = placeX(place, lock.places) * scale - (lock.hasGems ? 80 : 0);
      const size = digitScale(lock.places) * scale;
      stroke(pen, box(x - 52 * size, -132, 104 * size, 96, 12), "#55636b", 4);
      placed(pen, x, -86, size * 0.55, () =>
        paintDigit(pen, secret.charAt(place), lock.hasGems ? "gem" : "typed"),
      );
      placed(pen, x, 92, size * 0.9, () =>
        paintDigit(pen, guess.charAt(place), lock.hasGems ? "gem" : at(marks, place)),
      );
    }
    if (lock.hasGems)
      marks.forEach((mark, peg) => paintPeg(pen, mark, 178 + (peg % 3) * 50, 67 + Math.floor(peg / 3) * 50));
  });
}

function paintPeg(pen: Pen, mark: Mark, x: number, y: number, radius = 19): void {
  if (mark === "correct") fill(pen, circle(x, y, radius), colourOf(mark));
  else if (mark === "close") stroke(pen, circle(x, y, radius * 0.8), colourOf(mark), radius * 0.4);
  else fill(pen, circle(x, y, radius / 3), "#55636b");
}

export const pegPicture = (mark: Mark): Painter => scenePicture((pen) => paintPeg(pen, mark, 0, 0, 100));

export const cardPictures: Record<CardId, Painter> = {
  classic: displayPicture("739", ["wrong", "close", "correct"]),
  heist: scenePicture((pen) => {
    fill(pen, circle(0, 0, 340), shades(pen.createRadialGradient(0, 0, 0, 0, 0, 340), ["#9a7430", dark]));
    placed(pen, -190, 50, 0.65, () => paintLoot(pen, 0));
    placed(pen, 200, 50, 0.6, () => paintLoot(pen, 8));
    paintLoot(pen, 11);
  }),
  riddle: scenePicture((pen) =>
    ["682", "614", "206"].forEach((guess, row) => {
      lettering(pen, guess, -110, row * 112 - 106, "108px Audiowide", colourOf("typed"));
      markPegs(guess, "042").forEach((mark, peg) => paintPeg(pen, mark, 90 + peg * 66, row * 112 - 112, 26));
    }),
  ),
  pegs: displayPicture("142", ["gem", "gem", "gem"]),
  expert: scenePicture((pen) => {
    placed(pen, 0, -110, 2, () => paintLamps(pen, 4, 1));
    for (const place of range(4))
      placed(pen, placeX(place), 60, 1, () => paintDigit(pen, "2718".charAt(place), "correct"));
  }),
  set: displayPicture("4**", ["typed", "blank", "blank"]),
};

export const strongroomPicture = (loot: number): Painter =>
  scenePicture((pen) => placed(pen, 0, -10, 0.75, () => paintStrongroom(pen, loot)));
