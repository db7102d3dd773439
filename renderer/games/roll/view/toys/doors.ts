import { type Art, art } from "../../../../engine/drawing/easel";
import { box, fill } from "../../../../engine/drawing/paint";
import type { Ground } from "../../rules/ground";
import { isWall } from "../../rules/toybox/tiles";
import type { Frame } from "../moving/frame";

const side = art(52, (pen) => fill(pen, box(-25, -48, 50, 96, 5), "#3a2a22"), 100);
const threshold = art(100, (pen) => {
  fill(pen, box(-49, -48, 98, 96, 5), "#00000018");
  for (const x of [-49, 41]) fill(pen, box(x, -48, 8, 96, 3), "#00000030");
});

/** Two doors that fill a cell, and swing down into the floor as `open` goes from 0 to 1. */
export function doorsOn(ground: Ground, cell: number, door: Art): (frame: Frame, open: number) => void {
  const centre = ground.centreOf(cell);
  const postsAlong = (x: number, y: number): number =>
    [-1, 1]
      .map((way) => ground.tileAt(centre.x + x * way, centre.y + y * way))
      .filter((symbol) => isWall(symbol) || symbol === ground.board.tiles[cell]).length;
  const [x, y] = postsAlong(0, 1) > postsAlong(1, 0) ? [0, 1] : [1, 0];
  const turn = Math.atan2(y, x);
  return ({ draw }, open) => {
    draw(threshold, centre, { turn });
    if (open === 1) return;
    const width = Math.cos((open * Math.PI) / 2);
    for (const way of [-1, 1]) {
      const away = way * (0.5 - width / 4);
      const place = { x: centre.x + x * away, y: centre.y + y * away };
      const pose = { turn, scale: way * width, scaleY: 1 };
      for (const height of [0, 0.35, 0.7])
        draw(side, place, { ...pose, layer: "bodies", height: height * (1 - open) });
      draw(door, place, { ...pose, layer: open > 0 ? "bodies" : "air", height: 1 - open });
    }
  };
}
