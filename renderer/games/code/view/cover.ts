import { easeOut } from "../../../engine/drawing/motion";
import {
  box,
  fill,
  fullTurn,
  type Painter,
  type Pen,
  placed,
  type Reel,
  shades,
  stroke,
} from "../../../engine/drawing/paint";
import { at, range } from "../../../engine/rules/lists";
import {
  boltCount,
  boltReach,
  displayY,
  lampsY,
  type Look,
  paintBolt,
  paintDigit,
  paintDoor,
  paintFrame,
  paintLamps,
  paintWheel,
  placeX,
  wheelY,
} from "./door";

function onCover(pen: Pen, width: number, height: number, paint: () => void): void {
  const scale = Math.min(width / 1060, height / 560);
  placed(pen, width / 2, height / 2 + 30 * scale, scale, paint);
}

function paintCoverDoor(pen: Pen, width: number, height: number): void {
  fill(
    pen,
    box(0, 0, width, height),
    shades(pen.createLinearGradient(0, 0, 0, height), ["#1d292c", "#0a1112"]),
  );
  onCover(pen, width, height, () => {
    for (const column of range(12))
      for (const row of range(6))
        stroke(pen, box(column * 300 - 1800, row * 300 - 900, 292, 292, 10), "#ffffff12", 4);
    paintFrame(pen);
    for (const bolt of range(boltCount))
      placed(
        pen,
        0,
        0,
        1,
        () => placed(pen, boltReach.locked, 0, 1, () => paintBolt(pen)),
        (bolt * fullTurn) / boltCount,
      );
    paintDoor(pen);
    placed(pen, 0, lampsY, 1, () => paintLamps(pen, 10, 7));
  });
}

/** The digits spin, and settle one by one as `share` nears 1. */
function paintCoverLock(pen: Pen, share: number): void {
  const looks: Look[] = ["wrong", "close", "correct", "correct"];
  placed(pen, 0, wheelY, 1, () => paintWheel(pen), easeOut(share) * fullTurn);
  for (const place of range(4)) {
    const turns = Math.max(0, Math.ceil((0.4 + place * 0.17 - share) * 16));
    const digit = String((Number("7395".charAt(place)) + turns * 3) % 10);
    placed(pen, placeX(place), displayY, 1, () => paintDigit(pen, digit, turns ? "typed" : at(looks, place)));
  }
}

export const paintCover: Painter = (pen, width, height) => {
  paintCoverDoor(pen, width, height);
  onCover(pen, width, height, () => paintCoverLock(pen, 1));
};

export const coverReel: Reel = {
  durationMs: 1600,
  prepare(backdrop, width, height) {
    paintCoverDoor(backdrop, width, height);
    return (pen, timeMs) => onCover(pen, width, height, () => paintCoverLock(pen, timeMs / 1600));
  },
};

/** The shut door, with these digits on its display. */
export function vaultPicture(digits: string, hasGems: boolean): Painter {
  return (pen, width, height) => {
    paintCoverDoor(pen, width, height);
    onCover(pen, width, height, () => {
      placed(pen, 0, wheelY, 1, () => paintWheel(pen), digits.replaceAll("*", "").length * 0.35);
      Array.from(digits).forEach((symbol, place) =>
        placed(pen, placeX(place), displayY, 1, () =>
          paintDigit(pen, symbol, symbol === "*" ? "blank" : hasGems ? "gem" : "typed"),
        ),
      );
    });
  };
}
