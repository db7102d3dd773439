import { i18n } from "@lingui/core";
import { art } from "../../../../engine/drawing/easel";
import { easeOut, mix } from "../../../../engine/drawing/motion";
import { circle, fill, shades, stroke } from "../../../../engine/drawing/paint";
import { toyTile } from "../../rules/toybox/tiles";
import { conkerRadius } from "../../rules/toys/conker";
import { pitBeside, placeBody } from "../moving/body-pose";
import type { ToyView } from "./toy-view";

const radius = conkerRadius * 100;

const shell = art(2 * radius + 4, (pen) => {
  fill(
    pen,
    circle(0, 0, radius),
    shades(pen.createRadialGradient(-10, -12, 2, -2, -2, 38), ["#d9622b", "#9c3212", "#54170a"]),
  );
  stroke(pen, circle(0, 0, radius), "#3a1006", 2.2);
});
const eye = art(40, (pen) => fill(pen, circle(0, 0, 17, 15), "#efd3a0"));
const shine = art(2 * radius, (pen) => stroke(pen, new Path2D("M-24-7Q-21-21-7-25"), "#ffffffc0", 5));
/** Flat, so that it reads as floor. */
const plug = art(116, (pen) => {
  fill(pen, circle(0, 0, 55), "#8a2f12");
  fill(pen, circle(0, 0, 42), "#efd3a0");
  for (const ring of [14, 28]) stroke(pen, circle(0, 0, ring), "#d4b078", 2.5);
});

export const conker: ToyView = {
  tiles: toyTile.conker,
  label: () => i18n.t("Conker"),
  reach: Infinity,
  drawerOn: (ground, cell) => (frame) => {
    const body = frame.bodies.find(({ kind, home }) => kind === "conker" && home === cell);
    if (!body) return;
    if (body.isDone) {
      const [pit, share] = [pitBeside(ground, body), easeOut(frame.msSince(cell) / 250)];
      frame.draw(
        plug,
        { x: mix(body.x, pit.x, share), y: mix(body.y, pit.y, share) },
        { scale: mix(0.6, 1, share) },
      );
      return;
    }
    const { place, ...pose } = placeBody(body, frame);
    // Its pale patch goes round with the way that it has come.
    const start = ground.centreOf(cell);
    const [x, y] = [body.x - start.x + 0.1, body.y - start.y + 0.12];
    const [turn, angle] = [Math.atan2(y, x), Math.hypot(x, y) / conkerRadius];
    const out = Math.sin(angle) * conkerRadius * 0.8 * pose.scale;
    frame.draw(shell, place, pose);
    if (Math.cos(angle) > 0)
      frame.draw(
        eye,
        { x: place.x + Math.cos(turn) * out, y: place.y + Math.sin(turn) * out },
        { ...pose, turn, scale: pose.scale * Math.cos(angle), scaleY: pose.scale },
      );
    frame.draw(shine, place, pose);
  },
  answer: {
    sounds: [
      { wave: "sine", hertz: 420, toHertz: 130, durationMs: 130, volume: 0.45 },
      { wave: "triangle", hertz: 784, durationMs: 260, delayMs: 120, volume: 0.18 },
    ],
    jolt: 0.4,
  },
  lesson: {
    rows: ["BBBBBBBB", "P.L.X..G", "BBBBBBBB"],
    tilts: [[0, 4, 0]],
    says: () => i18n.t("A conker rolls as you do. It plugs a small pit, and holds a switch down."),
  },
};
