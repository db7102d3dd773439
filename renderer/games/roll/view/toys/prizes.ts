import { art } from "../../../../engine/drawing/easel";
import { clamp, easeOut } from "../../../../engine/drawing/motion";
import { box, circle, fill, lettering, shades, stroke } from "../../../../engine/drawing/paint";
import { drawn } from "../../../../levels/art/crayon";
import { tile } from "../../../../levels/board/board";
import { keysLeft } from "../../rules/run";
import { artFor, type Frame, roundShadow } from "../moving/frame";
import { doorsOn } from "./doors";
import type { TileView } from "./toy-view";

export const appleArt = art(76, (pen) => {
  const apple = new Path2D("M0-15Q17-27 26-9Q31 11 16 25Q8 30 0 26Q-8 30-16 25Q-31 11-26-9Q-17-27 0-15Z");
  fill(pen, apple, shades(pen.createRadialGradient(-9, -7, 2, -2, 0, 34), ["#ff8f70", "#ee3b2a", "#a81c14"]));
  stroke(pen, apple, "#6e140e", 2.4);
  drawn(pen, "M0-14Q-1-25 4-31", "#4e2b12", 4);
  fill(pen, new Path2D("M4-23Q11-37 25-32Q18-19 4-23Z"), "#58b043");
  drawn(pen, "M-18-1Q-18-10-11-12", "#ffffffcc", 4);
});

export const keyArt = art(84, (pen) => {
  pen.rotate(-0.6);
  const key = new Path2D("M-7-6H36V17H28V7H22V14H13V6H-7A17 17 0 1 1-7-6ZM-17 0A6 6 0 1 0-17 .1Z");
  pen.fillStyle = shades(pen.createLinearGradient(0, -16, 0, 16), ["#fff2a0", "#ffcf33", "#e0960f"]);
  pen.fill(key, "evenodd");
  stroke(pen, key, "#7a4c06", 2.6);
});

/** The ring of a prize that is taken lights up, as the place where a fallen ball comes back. */
const homeRing = art(104, (pen) => {
  fill(pen, circle(0, 0, 46), "#fff6b890");
  stroke(pen, circle(0, 0, 46), "#f5a81e", 7);
  drawn(pen, "M-17 1L-5 13L18-12", "#d9860a", 8);
});

export const prizes: TileView = {
  tiles: tile.apple + tile.key,
  drawerOn(ground, cell) {
    const [place, picture] = [
      ground.centreOf(cell),
      ground.board.tiles[cell] === tile.key ? keyArt : appleArt,
    ];
    return ({ run, bodies, timeMs, msSince, draw, shadow }) => {
      const taken = run.taken.includes(cell) ? clamp(msSince(cell) / 450) : 0;
      if (taken > 0 && bodies.some(({ home }) => home === cell))
        draw(homeRing, place, { scale: easeOut(taken) });
      if (taken === 1) return;
      const height = 0.55 + 0.2 * Math.sin(timeMs / 330 + cell) + 5 * easeOut(taken);
      shadow(roundShadow, place, { height: 0.5, scale: 0.7, alpha: 1 - taken });
      draw(picture, place, {
        layer: taken ? "air" : "bodies",
        height,
        scale: 1 + 0.6 * taken,
        alpha: 1 - taken ** 2,
      });
    };
  },
};

const flagPoses = 8;
export const flagArt = artFor((pose: number) =>
  art(140, (pen) => {
    const wave = (lag: number): number => Math.sin((pose / flagPoses) * 2 * Math.PI - lag) * 6;
    const cloth = new Path2D(
      `M0-62Q22 ${-66 + wave(0)} 38 ${-54 + wave(1)}T66 ${-42 + wave(2.4)}Q50 ${-38 + wave(1.6)} 34 ${-30 + wave(1)}T0-16Z`,
    );
    drawn(pen, "M0 44V-62", "#5f3a1c", 9);
    drawn(pen, "M-1 43V-62", "#f3dcb0", 4.5);
    fill(pen, cloth, shades(pen.createLinearGradient(0, 0, 66, 0), ["#e8321f", "#ff6a4d"]));
    stroke(pen, cloth, "#7a1a10", 2.4);
    fill(pen, circle(0, -63, 6.5), "#ffd23f");
  }),
);

export const flag: TileView = {
  tiles: tile.flag,
  drawerOn:
    (ground, cell) =>
    ({ timeMs, draw }) =>
      draw(flagArt(Math.floor(timeMs / 110) % flagPoses), ground.centreOf(cell), {
        layer: "air",
        height: 0.3,
        nudge: [0, -0.38],
      }),
};

const gateDoor = art(
  52,
  (pen) => {
    fill(pen, box(-25, -48, 50, 96, 5), "#5f3a1c");
    for (const x of [-23, 1]) fill(pen, box(x, -46, 22, 92, 3), "#d99c55");
    for (const y of [-34, 24]) fill(pen, box(-25, y, 50, 10), "#55504e");
  },
  100,
);
/** It says how many keys are still to find. */
const padlock = artFor((keys: number) =>
  art(70, (pen) => {
    drawn(pen, "M-12-6V-16A12 12 0 0 1 12-16V-6", "#3a332e", 7);
    fill(pen, box(-22, -10, 44, 40, 7), "#ffcf33");
    stroke(pen, box(-22, -10, 44, 40, 7), "#7a4c06", 2.6);
    lettering(pen, keys > 0 ? String(keys) : "", 0, 12, '42px "Patrick Hand", sans-serif', "#33200f");
  }),
);

function opening({ run, msSince }: Frame): number {
  const lastKey = run.taken.findLast((cell) => run.ground.keys.includes(cell));
  return keysLeft(run) > 0 ? 0 : easeOut(lastKey === undefined ? 1 : msSince(lastKey) / 500);
}

export const gate: TileView = {
  tiles: tile.gate,
  drawerOn(ground, cell) {
    const drawDoors = doorsOn(ground, cell, gateDoor);
    return (frame) => {
      const open = opening(frame);
      drawDoors(frame, open);
      if (open < 1)
        frame.draw(padlock(keysLeft(frame.run)), ground.centreOf(cell), {
          layer: "air",
          height: 1 + 3 * open,
          alpha: 1 - open,
        });
    };
  },
};
