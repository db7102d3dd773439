import { i18n } from "@lingui/core";
import { art } from "../../../../engine/drawing/easel";
import { clamp, easeOut } from "../../../../engine/drawing/motion";
import { circle, fill, shades, stroke } from "../../../../engine/drawing/paint";
import { range } from "../../../../engine/rules/lists";
import { toyTile } from "../../rules/toybox/tiles";
import { bumperRadius } from "../../rules/toys/bumper";
import { artFor, roundShadow, wobble } from "../moving/frame";
import type { ToyView } from "./toy-view";

const radius = bumperRadius * 100;
const star = "M0-21L5-7L20-6L9 3L12 17L0 9L-12 17L-9 3L-20-6L-5-7Z";

const rubber = art(96, (pen) => {
  fill(pen, circle(0, 0, radius + 3), "#4a1626");
  fill(pen, circle(0, 0, radius + 1), "#f4ece0");
});
const cap = artFor((isLit: boolean) =>
  art(90, (pen) => {
    const colours = isLit ? ["#fff", "#fff27a", "#ffc21e"] : ["#ff8fb0", "#f0306a", "#b3164a"];
    fill(pen, circle(0, 0, radius - 1), shades(pen.createRadialGradient(-13, -15, 2, -3, -3, 46), colours));
    stroke(pen, circle(0, 0, radius - 1), "#6e0f30", 2.6);
    for (const index of range(10))
      fill(pen, circle(Math.cos(index * 0.628) * 32, Math.sin(index * 0.628) * 32, 3.2), "#fff6c8");
    fill(pen, new Path2D(star), isLit ? "#f0306a" : "#ffe14d");
  }),
);
const ring = art(110, (pen) => stroke(pen, circle(0, 0, 48), "#fff27a", 9));

export const bumper: ToyView = {
  tiles: toyTile.bumper,
  label: () => i18n.t("Bumper"),
  drawerOn(ground, cell) {
    const place = ground.centreOf(cell);
    return ({ msSince, draw, shadow }) => {
      const [hitMs, swell] = [msSince(cell), wobble(msSince(cell), 380)];
      shadow(roundShadow, place, { height: 0.8, scale: 1.25 });
      if (hitMs < 320)
        draw(ring, place, { scale: 1 + 1.2 * easeOut(hitMs / 320), alpha: 1 - clamp(hitMs / 320) });
      for (const height of [0.05, 0.4])
        draw(rubber, place, { layer: "bodies", height, scale: 1 + 0.22 * swell });
      draw(cap(hitMs < 170), place, { layer: "air", height: 0.9, scale: 1 + 0.12 * swell });
    };
  },
  answer: {
    sounds: [
      { wave: "sine", hertz: 190, toHertz: 520, durationMs: 130, volume: 0.4 },
      { wave: "triangle", hertz: 1319, durationMs: 280, volume: 0.16 },
    ],
    specks: ["#ffe14d", "#ff8fb0"],
    jolt: 0.6,
  },
  lesson: {
    rows: ["...N...", ".......", "P.....G"],
    tilts: [
      [0, 8, -6],
      [0.9, 5, 1],
    ],
    says: () => i18n.t("A bumper sends you straight off, at speed."),
  },
};
