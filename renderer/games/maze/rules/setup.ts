import * as v from "valibot";
import { allTiles, faultOf, type Level, limits } from "./board";
import { Terrain } from "./slide";
import { Solver } from "./solver";

const whole = (low: number, high: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));

/** Any grid of known tiles, such as the editor's draft. */
export const gridSchema = v.pipe(
  v.object({ width: whole(1, limits.side), height: whole(1, limits.side), tiles: v.string() }),
  v.check(
    ({ width, height, tiles }) =>
      tiles.length === width * height && Array.from(tiles).every((symbol) => allTiles.includes(symbol)),
  ),
);

/** A saved game carries its board, so no change to the levels or the generator can alter it. */
export const setupSchema = v.object({
  mode: v.picklist(["campaign", "board", "easy", "medium", "hard", "expert"]),
  seed: v.string(),
  name: v.string(),
  board: v.pipe(
    gridSchema,
    v.check((board) => faultOf(board) === undefined),
  ),
  limit: whole(1, 100_000),
  par: v.nullable(whole(1, 100_000)),
});
export type MazeSetup = v.InferOutput<typeof setupSchema>;

export const spareMoves = 3;
const limitWhenUnsolvable = 30;

export function setupOf(
  { name = "Untitled level", limit, board }: Level,
  mode: MazeSetup["mode"],
  seed = "",
): MazeSetup {
  const par = new Solver(new Terrain(board)).solve()?.moves.length ?? null;
  return {
    mode,
    seed,
    name,
    board,
    par,
    limit: limit ?? (par === null ? limitWhenUnsolvable : par + spareMoves),
  };
}
