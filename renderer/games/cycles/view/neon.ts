import { box, circle, fill, glowing, type Pen, placed, shades, stroke } from "../../../engine/drawing/paint";
import { palette } from "../../../engine/players/settings";
import { at } from "../../../engine/rules/lists";
import type { Gift } from "../rules/round";
import type { CyclesSetup } from "../rules/setup";
import { hullOf, type Look, lookAt, paintTrimming, plainLook } from "./looks";

export function colourOf(seat: number, look?: Look): string {
  if (palette.peek() === "colour-blind") return at(["#38b6ff", "#ff8a1f", "#f5c6e6", "#d8f56a"], seat);
  return look?.colour ?? at(["#19e3ff", "#ff8f1f", "#ff4fd8", "#9dff2e"], seat);
}

export const colourAt = (setup: CyclesSetup, seat: number): string => colourOf(seat, lookAt(setup, seat));

const pickUpColour = "#ffe95c";

const glowOf = (colour: string): string[] =>
  ["00", "12", "3c", "70", "3c", "12", "00"].map((alpha) => colour + alpha);

/**
 * A horizontal piece of jetwall around the origin, in cells. It has square ends and a glow that falls off
 * only sideways, so pieces added together join without a seam. Each seat's core has its own pattern.
 */
export function paintBeam(pen: Pen, seat: number, length: number, look = plainLook): void {
  const colour = colourOf(seat, look);
  const glow = shades(
    pen.createLinearGradient(0, -1.5, 0, 1.5),
    glowOf(colour),
    [0, 0.2, 0.36, 0.5, 0.64, 0.8, 1],
  );
  fill(pen, box(-length / 2, -1.5, length, 3), glow);
  fill(pen, box(-length / 2, -0.24, length, 0.48), `${colour}e0`);
  const cores: [number, number, number, number][][] = [
    [[-0.5, -0.09, 1, 0.18]],
    [[-0.5, -0.12, 0.6, 0.24]],
    [
      [-0.5, -0.24, 1, 0.12],
      [-0.5, 0.12, 1, 0.12],
    ],
    [[-0.15, -0.34, 0.3, 0.68]],
  ];
  for (const [x, y, width, height] of at(cores, seat))
    fill(pen, box(x * length, y, width * length, height), "#ffffffd8");
  paintTrimming(pen, look.trail);
}

/** A beam turned once round the origin. A quarter of it rounds the outside of a corner. */
export function paintBend(pen: Pen, seat: number, look = plainLook): void {
  const colour = colourOf(seat, look);
  const glow = shades(
    pen.createRadialGradient(0, 0, 0, 0, 0, 1.5),
    glowOf(colour).slice(3),
    [0, 0.28, 0.6, 1],
  );
  fill(pen, circle(0, 0, 1.5), glow);
  fill(pen, circle(0, 0, 0.24), `${colour}e0`);
}

export function paintHalo(pen: Pen, colour: string, radius: number): void {
  fill(
    pen,
    circle(0, 0, radius),
    shades(
      pen.createRadialGradient(0, 0, 0, 0, 0, radius),
      ["#ffffff", `${colour}b0`, `${colour}30`, `${colour}00`],
      [0, 0.16, 0.5, 1],
    ),
  );
}

/** Seen from above, heading right, in cells. Its nose is just past the centre of the cell that it holds. */
export function paintCycle(pen: Pen, seat: number, look = plainLook): void {
  const colour = colourOf(seat, look);
  paintHalo(pen, colour, 2.4);
  const hull = hullOf(look.hull);
  fill(pen, hull, "#05060d");
  glowing(pen, colour, 0.5, () => stroke(pen, hull, colour, 0.17));
  stroke(pen, hull, "#ffffffb0", 0.06);
  fill(pen, circle(0.05, 0, 0.42, 0.17), "#fff");
}

export function paintPickUp(pen: Pen): void {
  paintHalo(pen, pickUpColour, 2.2);
  fill(pen, circle(0, 0, 0.85), "#171303");
  glowing(pen, pickUpColour, 0.5, () => stroke(pen, circle(0, 0, 0.85), pickUpColour, 0.14));
  fill(pen, new Path2D("M.14-.62L-.38 .1H-.04L-.14 .62L.38-.12H.04Z"), "#fff");
}

const giftLooks = {
  shield: ["#6ab8ff", "M0-.62L.52-.42Q.52 .36 0 .66Q-.52 .36-.52-.42Z"],
  ghost: [
    "#e0c4ff",
    "M-.5 .6V-.1A.5 .5 0 0 1 .5-.1V.6L.25 .35L0 .6L-.25 .35ZM-.3-.2v.26h.18v-.26ZM.12-.2v.26h.18v-.26Z",
  ],
  wipe: [
    "#ff7a6a",
    "M0-.75L.16-.28L.55-.55L.3-.14L.75 0L.3 .14L.55 .55L.16 .28L0 .75L-.16 .28L-.55 .55L-.3 .14L-.75 0L-.3-.14L-.55-.55L-.16-.28Z",
  ],
} as const;

export function paintGift(pen: Pen, kind: Gift["kind"]): void {
  const [colour, sign] = giftLooks[kind];
  paintHalo(pen, colour, 2.2);
  fill(pen, circle(0, 0, 1.2), "#05060d");
  stroke(pen, circle(0, 0, 1.2), colour, 0.16);
  placed(pen, 0, 0, 1.25, () => fill(pen, new Path2D(sign), colour));
}

/** The ring round a cycle that will survive one crash. Stabilisers' ring is dashed. */
export function paintGuard(pen: Pen, isShield: boolean): void {
  pen.setLineDash(isShield ? [] : [0.35, 0.5]);
  stroke(pen, circle(0, 0, isShield ? 1.5 : 1.9), isShield ? "#cfe8ff" : "#ffffff99", isShield ? 0.2 : 0.1);
}

export function paintRing(pen: Pen, colour: string, radius: number): void {
  fill(
    pen,
    circle(0, 0, radius),
    shades(
      pen.createRadialGradient(0, 0, 0, 0, 0, radius),
      [`${colour}00`, `${colour}22`, `${colour}c0`, "#ffffff", `${colour}00`],
      [0, 0.55, 0.84, 0.9, 1],
    ),
  );
}
