import fc from "fast-check";
import { readLevel } from "./level-files";

export const level = (...rows) => readLevel(rows.join("\n"));

/** Any playable board, with every kind of tile. */
export const anyBoard = fc
  .record({ width: fc.integer({ min: 2, max: 8 }), height: fc.integer({ min: 1, max: 7 }) })
  .chain(({ width, height }) => {
    const cells = Array.from({ length: width * height }, (_, cell) => cell);
    const ground = fc.array(fc.constantFrom(...Array.from("..........WWBMX^>v<D")), {
      minLength: cells.length,
      maxLength: cells.length,
    });
    return fc
      .tuple(ground, fc.shuffledSubarray(cells, { minLength: 2, maxLength: Math.min(9, cells.length) }))
      .map(([tiles, places]) => {
        const pieces = ["PG", "PGK", "PG11", "PG11K", "PG11KK", "PG11KKK", "PG1122KK", "PG1122KKK"][
          places.length - 2
        ];
        places.forEach((cell, index) => (tiles[cell] = pieces[index]));
        return { width, height, tiles: tiles.join("") };
      });
  });
