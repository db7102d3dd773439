import * as v from "valibot";
import { commonTiles, type Level } from "../../../levels/board/board";
import { commonFaultOf } from "../../../levels/board/faults";
import { gridSchema, originSchema } from "../../../levels/board/schemas";
import { looseThingsFaultOf } from "./faults";
import { Puzzle } from "./puzzle";

const whole = (low: number, high: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));

export const difficultyIds = ["easy", "medium", "hard", "expert"] as const;
export type Difficulty = (typeof difficultyIds)[number];

export function isDifficulty(text: string): text is Difficulty {
  return v.is(v.picklist(difficultyIds), text);
}

/** The kinds of endless level that have several loose things. */
export const looseKinds = ["apples", "twins"] as const;
export type LooseKind = (typeof looseKinds)[number];

/** A saved game carries its board, so no change to the levels or the generator can alter it. */
const challengeSchema = v.object({
  rulesVersion: v.literal(1),
  board: v.pipe(
    gridSchema,
    v.check((board) => !commonFaultOf(board, commonTiles) && !looseThingsFaultOf(board)),
  ),
  limit: whole(1, 100_000),
  par: v.nullable(whole(1, 100_000)),
  /** Set where there is no par because the solver gave up. */
  gaveUp: v.optional(v.literal(true)),
});

/** All that the rules need of a set-up. */
export type Challenge = v.InferOutput<typeof challengeSchema>;

const named = { ...challengeSchema.entries, name: v.string() };

export const setupSchema = v.variant("mode", [
  v.object({ ...named, mode: v.literal("campaign"), levelId: v.string() }),
  v.object({ ...named, mode: v.picklist(difficultyIds), seed: v.string() }),
  v.object({
    ...named,
    mode: v.picklist(looseKinds),
    difficulty: v.picklist(difficultyIds),
    seed: v.string(),
  }),
  v.object({ ...named, mode: v.literal("board"), origin: originSchema, author: v.optional(v.string()) }),
]);

export type MazeSetup = v.InferOutput<typeof setupSchema>;

export const spareMoves = 3;
const limitWhenUnsolvable = 30;

const limitWhenUnknown = 999;

function usualLimit({ par, gaveUp }: Pick<Challenge, "par" | "gaveUp">): number {
  if (par !== null) return par + spareMoves;
  return gaveUp ? limitWhenUnknown : limitWhenUnsolvable;
}

/** The usual limit is left unset, so that it follows par when the level is edited. */
export function levelOf(challenge: Challenge): Level {
  const { board, limit } = challenge;
  return { board, limit: limit === usualLimit(challenge) ? undefined : limit };
}

export function challengeOf({ limit, board }: Level): Challenge {
  const solution = new Puzzle(board).solve();
  const found =
    solution === "gave-up" ? { par: null, gaveUp: true as const } : { par: solution?.moves.length ?? null };
  return { rulesVersion: 1, board, ...found, limit: limit ?? usualLimit(found) };
}
