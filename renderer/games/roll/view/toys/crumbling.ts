import { i18n } from "@lingui/core";
import { art } from "../../../../engine/drawing/easel";
import { clamp } from "../../../../engine/drawing/motion";
import { box, fill, line, type Point, stroke } from "../../../../engine/drawing/paint";
import { at } from "../../../../engine/rules/lists";
import { toyTile } from "../../rules/toybox/tiles";
import { crackSteps, stepsCracked } from "../../rules/toys/crumbling";
import { luckOf } from "../looks/look";
import type { ToyView } from "./toy-view";

const fallingSteps = 50;
const colours = ["#e08f62", "#d68154", "#e89d70", "#dc8a5c"];
/** A slab is four shards, whose cracks show from the start. */
const shards: Point[][] = [
  [
    [-49, -49],
    [8, -49],
    [-6, -24],
    [6, -4],
    [-22, 6],
    [-49, -8],
  ],
  [
    [8, -49],
    [49, -49],
    [49, 10],
    [26, -6],
    [6, -4],
    [-6, -24],
  ],
  [
    [49, 10],
    [49, 49],
    [-10, 49],
    [8, 24],
    [6, -4],
    [26, -6],
  ],
  [
    [-10, 49],
    [-49, 49],
    [-49, -8],
    [-22, 6],
    [6, -4],
    [8, 24],
  ],
];
const shardArts = shards.map((corners, index) =>
  art(102, (pen) => {
    fill(pen, line(corners, true), at(colours, index));
    stroke(pen, line(corners, true), "#6e3620", 2.4);
  }),
);
const slab = art(102, (pen) => {
  for (const shard of shardArts) shard.paint(pen);
  stroke(pen, box(-45, -45, 90, 90, 4), "#ffffff38", 3);
});

export const crumbling: ToyView = {
  tiles: toyTile.crumbling,
  label: () => i18n.t("Crumbling floor"),
  drawerOn(ground, cell) {
    const place = ground.centreOf(cell);
    const turn = (Math.floor(luckOf(0.6, cell) * 4) * Math.PI) / 2;
    return ({ run, draw }) => {
      const steps = stepsCracked(run, cell);
      const [cracked, fallen] = [clamp(steps / crackSteps), clamp((steps - crackSteps) / fallingSteps)];
      if (steps === 0) draw(slab, place, { turn });
      else if (fallen < 1)
        shardArts.forEach((shard, index) => {
          const angle = turn + (index * Math.PI) / 2 - 2.36;
          const away = 0.05 * cracked + (fallen ? 0 : 0.014 * Math.sin(steps * 0.9 + index * 2));
          draw(
            shard,
            { x: place.x + Math.cos(angle) * away, y: place.y + Math.sin(angle) * away },
            {
              layer: fallen ? "pit" : "floor",
              height: -1.2 * fallen ** 2,
              turn: turn + (index % 2 ? 1 : -1) * fallen * 0.6,
              scale: 1 - 0.12 * cracked - 0.55 * fallen,
              alpha: 1 - fallen ** 2,
            },
          );
        });
    };
  },
  answer: {
    sounds: [
      { wave: "noise", hertz: 2400, toHertz: 900, durationMs: 90, volume: 0.22 },
      { wave: "noise", hertz: 420, toHertz: 110, durationMs: 320, delayMs: 600, volume: 0.3 },
    ],
    jolt: 0.15,
  },
  lesson: {
    rows: ["..XXX...", "P.CCC..G", "..XXX..."],
    tilts: [[0, 6, 0]],
    says: () => i18n.t("Cracked floor falls away just after you touch it. Keep rolling."),
  },
};
