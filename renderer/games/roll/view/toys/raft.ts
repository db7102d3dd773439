import { i18n } from "@lingui/core";
import { art } from "../../../../engine/drawing/easel";
import { box, circle, fill, shades, stroke } from "../../../../engine/drawing/paint";
import { range } from "../../../../engine/rules/lists";
import { drawn } from "../../../../levels/art/crayon";
import { toyTile } from "../../rules/toybox/tiles";
import { raftReach } from "../../rules/toys/raft";
import { laneOf, raftAt } from "../../rules/toys/raft-lane";
import { artFor } from "../moving/frame";
import type { ToyView } from "./toy-view";

const reach = raftReach * 100;
const logs = 5;

const deck = art(2 * reach + 6, (pen) => {
  const width = (2 * reach) / logs;
  for (const log of range(logs)) {
    const top = log * width - reach;
    const shape = box(-reach, top, 2 * reach, width, 10);
    fill(
      pen,
      shape,
      shades(pen.createLinearGradient(0, top, 0, top + width), ["#d9a263", "#f0c587", "#b4773c"]),
    );
    stroke(pen, shape, "#5f3a1c", 2.4);
  }
  for (const x of [-reach + 18, reach - 18]) drawn(pen, `M${x} ${-reach}V${reach}`, "#fff4d8", 6);
  stroke(pen, circle(0, 0, 27), "#e0402ecc", 6);
});
const hull = artFor((colour: string) =>
  art(2 * reach + 20, (pen) =>
    fill(pen, box(-reach - 8, -reach - 8, 2 * reach + 16, 2 * reach + 16, 24), colour),
  ),
);
const rope = art(
  100,
  (pen) => {
    drawn(pen, "M-48 0H48", "#fff4d8c0", 4);
    fill(pen, circle(0, 0, 8), "#f0503c");
  },
  18,
);

export const raft: ToyView = {
  tiles: toyTile.raft,
  label: () => i18n.t("Raft"),
  reach: Infinity,
  drawerOn(ground, cell) {
    const lane = laneOf(ground, cell);
    if (!lane) return ({ draw }) => draw(deck, ground.centreOf(cell));
    const { from, heading, length } = lane;
    const turn = Math.atan2(heading.y, heading.x);
    return ({ steps, look, timeMs, draw }) => {
      const place = raftAt(lane, steps);
      for (const cells of range(length + 1))
        draw(
          rope,
          { x: from.x + heading.x * cells, y: from.y + heading.y * cells },
          { layer: "pit", height: -0.3, turn },
        );
      const swell = 1 + 0.04 * Math.sin(timeMs / 260);
      draw(hull(look.pit.isWater ? "#ffffff66" : "#00000050"), place, {
        layer: "pit",
        height: -0.3,
        scale: swell,
      });
      draw(deck, place, { turn });
    };
  },
  answer: {
    sounds: [0, 170].map((delayMs) => ({
      wave: "triangle",
      hertz: 988,
      durationMs: 260,
      delayMs,
      volume: 0.16,
    })),
  },
  lesson: {
    rows: ["..XXXX..", "P.RXXX.G", "..XXXX.."],
    tilts: [
      [0, 9, 0],
      [0.6, 0, 0],
      [3, 9, 0],
    ],
    says: () => i18n.t("Roll onto the raft while it waits, and hold level as it carries you over."),
  },
};
