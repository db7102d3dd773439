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

export const difficultyIds = ["easy", "medium", "hard", "expert"] as const;
export type Difficulty = (typeof difficultyIds)[number];

export function isDifficulty(text: string): text is Difficulty {
  return v.is(v.picklist(difficultyIds), text);
}

/** A saved game carries its board, so no change to the levels or the generator can alter it. */
const challengeSchema = v.object({
  rulesVersion: v.literal(1),
  board: v.pipe(
    gridSchema,
    v.check((board) => faultOf(board) === undefined),
  ),
  limit: whole(1, 100_000),
  par: v.nullable(whole(1, 100_000)),
});

/** All that the rules need of a set-up. */
export type Challenge = v.InferOutput<typeof challengeSchema>;

/** Where a player's own level was opened, and so where its Menu leads. */
export const originSchema = v.picklist(["outside", "editor", "mine"]);
export type Origin = v.InferOutput<typeof originSchema>;

const named = { ...challengeSchema.entries, name: v.string() };

export const setupSchema = v.variant("mode", [
  v.object({ ...named, mode: v.literal("campaign"), levelId: v.string() }),
  v.object({ ...named, mode: v.picklist(difficultyIds), seed: v.string() }),
  v.object({ ...named, mode: v.literal("board"), origin: originSchema, author: v.optional(v.string()) }),
]);

export type MazeSetup = v.InferOutput<typeof setupSchema>;

export const spareMoves = 3;
const limitWhenUnsolvable = 30;

function usualLimit(par: number | null): number {
  return par === null ? limitWhenUnsolvable : par + spareMoves;
}

/** The usual limit is left unset, so that it follows par when the level is edited. */
export function levelOf({ board, limit, par }: Challenge): Level {
  return { board, limit: limit === usualLimit(par) ? undefined : limit };
}

export function challengeOf({ limit, board }: Level): Challenge {
  const par = new Solver(new Terrain(board)).solve()?.moves.length ?? null;
  return {
    rulesVersion: 1,
    board,
    par,
    limit: limit ?? usualLimit(par),
  };
}
