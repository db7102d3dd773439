import { i18n } from "@lingui/core";
import { art } from "../../../../engine/drawing/easel";
import { arch, easeOut } from "../../../../engine/drawing/motion";
import { box, circle, fill, shades, stroke } from "../../../../engine/drawing/paint";
import { range } from "../../../../engine/rules/lists";
import { drawn } from "../../../../levels/art/crayon";
import { toyTile } from "../../rules/toybox/tiles";
import { wobble } from "../moving/frame";
import type { ToyView } from "./toy-view";

const socket = art(100, (pen) => {
  fill(pen, box(-49, -49, 98, 98, 16), "#6b4a08");
  fill(pen, box(-46, -46, 92, 92, 14), "#ffd23f");
  fill(pen, circle(0, 0, 39), "#4a3a2a");
});
const coil = art(76, (pen) => {
  stroke(pen, circle(0, 0, 29), "#3a3a44", 8);
  stroke(pen, circle(0, 0, 29), "#dfe4ee", 4.5);
});
const pad = art(82, (pen) => {
  fill(
    pen,
    circle(0, 0, 37),
    shades(pen.createRadialGradient(-11, -13, 2, 0, 0, 40), ["#8fd8ff", "#1f86e0"]),
  );
  stroke(pen, circle(0, 0, 37), "#0e3f7a", 3);
  drawn(pen, "M-15 20L15 13L-15 5L15-3L0-7V-23M-10-15L0-25L10-15", "#fff", 5.5);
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
        2 * arch(easeOut(thrownMs / 420)) +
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
