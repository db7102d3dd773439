import { art } from "../../../../engine/drawing/easel";
import { arch } from "../../../../engine/drawing/motion";
import { circle, fill, shades, stroke } from "../../../../engine/drawing/paint";
import { stepX, stepY } from "../../../../engine/rules/direction";
import { at } from "../../../../engine/rules/lists";
import { arrowOf, arrowTiles, tile } from "../../../../levels/board/board";
import { allRound, isPit } from "../../rules/toybox/tiles";
import { fallSteps } from "../../rules/tuning";
import { luckOf } from "../looks/look";
import type { TileView } from "../toys/toy-view";
import { pitBeside } from "./body-pose";
import { artFor, type Frame } from "./frame";

const ripple = art(100, (pen) => stroke(pen, circle(0, 0, 46), "#fff", 5));
const gust = art(
  130,
  (pen) =>
    stroke(
      pen,
      new Path2D("M-60-4Q-30-14 0-6T60-8M-46 12Q-20 3 6 10T44 9"),
      shades(pen.createLinearGradient(-60, 0, 60, 0), ["#fff0", "#fffc", "#fff", "#fff0"]),
      4,
    ),
  40,
);
export const leafArt = artFor((colour: string) =>
  art(30, (pen) => {
    const leaf = new Path2D("M-13 0Q0-14 13 0Q0 14-13 0Z");
    fill(pen, leaf, colour);
    stroke(pen, leaf, "#00000050", 1.5);
  }),
);
const windLeaves = ["#e8833a", "#d9532b", "#7fb544"];

export const water: TileView = {
  tiles: tile.pit,
  drawerOn(ground, cell) {
    const place = ground.centreOf(cell);
    const luck = luckOf(0.2, cell);
    const isOpen = allRound.every(([x, y]) => isPit(ground.tileAt(place.x + x, place.y + y)));
    if (luck > (isOpen ? 0.35 : 0.2)) return undefined;
    return ({ look, timeMs, draw }) => {
      const share = (timeMs / 2600 + luck * 17) % 1;
      const scale = (0.1 + share) * (isOpen ? 0.95 : 0.45);
      if (look.pit.isWater)
        draw(ripple, place, {
          layer: "pit",
          height: -0.4,
          scale,
          scaleY: scale * 0.7,
          alpha: 0.6 * arch(share),
        });
    };
  },
};

export const wind: TileView = {
  tiles: arrowTiles,
  drawerOn(ground, cell) {
    const way = arrowOf(ground.board.tiles.charAt(cell)) ?? 0;
    const [centre, luck] = [ground.centreOf(cell), luckOf(0.4, cell)];
    const [x, y] = [stepX[way], stepY[way]];
    return ({ timeMs, draw }) => {
      const time = timeMs / 620 + luck * 7;
      const [share, lane] = [time % 1, (luckOf(luck, Math.floor(time)) - 0.5) * 0.8];
      const along = (share - 0.5) * 1.7;
      const place = { x: centre.x + x * along - y * lane, y: centre.y + y * along + x * lane };
      const pose = { layer: "bodies", height: 0.6, alpha: Math.min(1, 1.6 * arch(share)) } as const;
      if (luck < 0.45) draw(gust, place, { ...pose, turn: Math.atan2(y, x) });
      else
        draw(leafArt(at(windLeaves, cell % windLeaves.length)), place, {
          ...pose,
          turn: time * 5,
          scaleY: Math.cos(time * 4),
        });
    };
  },
};

/** Rings where something has fallen into water. */
export function drawSplashes({ bodies, look, run, draw }: Frame): void {
  for (const body of look.pit.isWater ? bodies : []) {
    const fallen = body.fallLeft > 0 ? 1 - body.fallLeft / fallSteps : 0;
    for (const share of [fallen * 1.4 - 0.2, fallen * 1.4 - 0.4].filter((each) => each > 0 && each < 1))
      draw(ripple, pitBeside(run.ground, body), {
        layer: "pit",
        height: -0.4,
        scale: 0.3 + share,
        alpha: 1 - share,
      });
  }
}
