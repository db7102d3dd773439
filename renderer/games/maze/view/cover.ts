import { clamp } from "../../../engine/drawing/motion";
import { type Painter, type Pen, placed, type Reel } from "../../../engine/drawing/paint";
import { paintHedgehog } from "../../../levels/art/hedgehog";
import { vignette } from "../../../levels/art/pictures";

/** The meadow is cropped to the card, but never so far that the hedgehog is cut. */
const coverCell = (width: number, height: number): number =>
  Math.min(width / 6.6, Math.max(width / 11, height / 5));
const meadow = vignette(
  ["BBBBBBBBBBB", "BBBBB.BBBBB", "B.....WK..B", "BW...**G..B", "B.....M.W.B", "BBBB.BBBBBB", "BBBBBBBBBBB"],
  0,
  coverCell,
);

/** `share` takes the hedgehog to the flag and back. */
function paintHero(pen: Pen, width: number, height: number, share: number): void {
  const cellSize = coverCell(width, height);
  const way = clamp(Math.min(share, 1 - share) * 3.2);
  const pose = way === 0 ? "standing" : way === 1 ? "cheering" : "curled";
  const hop = way === 1 ? Math.abs(Math.sin((share - 0.5) * 16.8)) * 0.4 : 0;
  placed(
    pen,
    width / 2 + cellSize * (way * 2.7 - 1.65),
    height / 2 + cellSize * (0.1 - hop),
    cellSize / 48,
    () => paintHedgehog(pen, pose),
    pose === "curled" ? way * 12 : 0.06,
  );
}

export const paintCover: Painter = (pen, width, height) => {
  meadow(pen, width, height);
  paintHero(pen, width, height, 0);
};

export const coverReel: Reel = {
  durationMs: 2000,
  prepare(backdrop, width, height) {
    meadow(backdrop, width, height);
    return (pen, timeMs) => paintHero(pen, width, height, timeMs / 2000);
  },
};
