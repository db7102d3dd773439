import { i18n } from "@lingui/core";
import { art } from "../../../../engine/drawing/easel";
import { arch, easeOut } from "../../../../engine/drawing/motion";
import { circle, fill, line, type Point, shades, stroke } from "../../../../engine/drawing/paint";
import { range } from "../../../../engine/rules/lists";
import { toyTile } from "../../rules/toybox/tiles";
import { wobble } from "../moving/frame";
import type { ToyView } from "./toy-view";

const socket = art(100, (pen) => {
  fill(pen, circle(0, 0, 46), "#5a3c0a");
  fill(pen, circle(0, 0, 43), "#f2bf3a");
  fill(pen, circle(0, 0, 35), "#3a2a1c");
});
const coil = art(76, (pen) => {
  stroke(pen, circle(0, 0, 28), "#3a3a44", 8);
  stroke(pen, circle(0, 0, 28), "#eef2f8", 4.5);
});
/** A spiral points no way, since a spring throws the ball the way that it was going. */
const pad = art(80, (pen) => {
  const spiral = range(60).map((step): Point => [
    Math.cos(step * 0.28) * step * 0.47,
    Math.sin(step * 0.28) * step * 0.47,
  ]);
  fill(
    pen,
    circle(0, 0, 36),
    shades(pen.createRadialGradient(-11, -13, 2, 0, 0, 40), ["#6cc8ff", "#1672d0"]),
  );
  stroke(pen, circle(0, 0, 36), "#0e3f7a", 3);
  stroke(pen, line(spiral), "#fff", 4.6);
});

export const spring: ToyView = {
  tiles: toyTile.spring,
  label: () => i18n.t("Spring"),
  drawerOn(ground, cell) {
    const place = ground.centreOf(cell);
    return ({ timeMs, msSince, draw }) => {
      const thrownMs = msSince(cell);
      // It twitches while it waits, to show what it will do.
      const twitch = arch(((timeMs + (cell % 7) * 60) % 1500) / 380);
      const height =
        0.3 +
        0.45 * twitch +
        1.7 * arch(easeOut(thrownMs / 420)) +
        0.3 * wobble(Math.max(0, thrownMs - 200), 500);
      draw(socket, place);
      for (const turn of range(3)) draw(coil, place, { height: (height * turn) / 3 });
      draw(pad, place, { height });
    };
  },
  answer: {
    sounds: [
      { wave: "triangle", hertz: 160, toHertz: 760, durationMs: 320, volume: 0.35 },
      { wave: "sine", hertz: 170, toHertz: 820, durationMs: 380, delayMs: 30, volume: 0.2 },
    ],
    jolt: 0.5,
  },
  lesson: {
    rows: ["....XX...", "P..JXX..G", "....XX..."],
    tilts: [[0, 12, 0]],
    says: () => i18n.t("A spring throws you over pits. The faster you come, the further you fly."),
  },
};
