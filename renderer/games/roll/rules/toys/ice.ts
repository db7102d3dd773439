import { Region } from "../toybox/region";
import { surfaceLoops } from "../toybox/regions";
import { toyTile } from "../toybox/tiles";
import type { Surface, Toy } from "../toybox/toy";
import { drag } from "../toybox/tuning";

const surface: Surface = { drag: drag.floor / 8, grip: 0.5 };

export const ice: Toy = {
  piecesOn(ground) {
    const { tiles } = ground.board;
    if (!tiles.includes(toyTile.ice)) return [];
    const sheet = new Region(ground, surfaceLoops(ground, toyTile.ice));
    return [
      {
        cells: [...Array(tiles.length).keys()],
        surfaceUnder: (body) => (sheet.contains(body) ? surface : undefined),
      },
    ];
  },
};
