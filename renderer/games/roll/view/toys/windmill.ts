import { i18n } from "@lingui/core";
import { art } from "../../../../engine/drawing/easel";
import { box, circle, fill, fullTurn, shades, stroke } from "../../../../engine/drawing/paint";
import { range } from "../../../../engine/rules/lists";
import { toyTile } from "../../rules/toybox/tiles";
import { bar, spinOf, stepsPerTurn } from "../../rules/toys/windmill";
import { artFor } from "../moving/frame";
import type { ToyView } from "./toy-view";

const [length, radius] = [bar.length * 100, bar.radius * 100];
const outline = (): Path2D => box(-length, -radius, 2 * length, 2 * radius, radius);

const plain = artFor((colour: string) =>
  art(2 * length + 4, (pen) => fill(pen, outline(), colour), 2 * radius + 4),
);
const top = art(
  2 * length + 4,
  (pen) => {
    fill(pen, outline(), "#fff6e4");
    pen.save();
    pen.clip(outline());
    for (const stripe of range(6))
      fill(pen, box(-length + stripe * 72.7, -radius, 36.4, 2 * radius), "#ee4a32");
    fill(
      pen,
      outline(),
      shades(pen.createLinearGradient(0, -radius, 0, radius), ["#00000020", "#ffffff40", "#00000020"]),
    );
    pen.restore();
    stroke(pen, outline(), "#5a1c12", 2.6);
  },
  2 * radius + 4,
);
const hub = art(60, (pen) => {
  fill(
    pen,
    circle(0, 0, 25),
    shades(pen.createRadialGradient(-8, -9, 1, 0, 0, 27), ["#fff6c0", "#f2bf3a", "#b07a10"]),
  );
  stroke(pen, circle(0, 0, 25), "#5a3a08", 2.6);
  fill(pen, circle(0, 0, 7), "#5a3a08");
});
/** The floor is worn where the bar sweeps, which shows how far it reaches. */
const sweep = art(2 * length + 8, (pen) => {
  fill(pen, circle(0, 0, length), "#00000010");
  pen.setLineDash([16, 15.4]);
  stroke(pen, circle(0, 0, length), "#00000030", 4);
});

export const windmill: ToyView = {
  tiles: toyTile.windmill,
  label: () => i18n.t("Windmill"),
  reach: 3,
  drawerOn(ground, cell) {
    const [place, spin] = [ground.centreOf(cell), spinOf(ground, cell)];
    return ({ steps, draw, shadow }) => {
      const turn = (spin * steps * fullTurn) / stepsPerTurn;
      draw(sweep, place);
      shadow(plain("#1d141038"), place, { height: 0.9, turn });
      for (const height of [0.35, 0.6]) draw(plain("#8a2c1c"), place, { layer: "bodies", height, turn });
      draw(top, place, { layer: "bodies", height: 0.85, turn });
      draw(hub, place, { layer: "bodies", height: 1.05 });
    };
  },
  answer: {
    sounds: [{ wave: "triangle", hertz: 420, toHertz: 260, durationMs: 90, volume: 0.3 }],
    jolt: 0.4,
  },
  lesson: {
    rows: [".........", ".........", "....T....", "P.......G", "........."],
    tilts: [
      [0, 1, 0],
      [1.2, 6, 0],
    ],
    says: () => i18n.t("A windmill pushes what it meets. Slip past behind its arm."),
  },
};
