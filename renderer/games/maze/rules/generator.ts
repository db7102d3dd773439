import { sum } from "../../../engine/rules/lists";
import { Random } from "../../../engine/rules/random";
import { type Board, isOnBorder, type Level, tile, withTile } from "../../../levels/board/board";
import { appraise, idleKinds, type Kind, kinds } from "./appraisal";
import { boardOfGarden, type BoardPlan, plantGarden, varied } from "./board-plan";
import { flagSites, uses } from "./flag-sites";
import { type Difficulty, spareMoves } from "./setup";

/** Game IDs depend on every draw made here and in plan.ts. A better generator needs a new mode name. */
export const difficulties = {
  easy: { par: [3, 6], kinds: [0, 1] },
  medium: { par: [7, 11], kinds: [1, 2] },
  hard: { par: [12, 17], kinds: [1, 2] },
  expert: { par: [18, 25], kinds: [2, 3] },
} as const;

interface Recipe {
  width: number;
  height: number;
  par: readonly [low: number, high: number];
  kinds: readonly Kind[];
  needsWrap: boolean;
}

/** The two halves of a level's name, each one of `titleChoices`. */
export interface Title {
  mood: number;
  place: number;
}

const titleChoices = 12;
export function drawTitle(random: Random): Title {
  return { mood: random.below(titleChoices), place: random.below(titleChoices) };
}

/** A climb that has not improved for this many changes starts again. */
const patience = 200;

export function generate(seed: string, difficulty: Difficulty): Level & { title: Title } {
  const random = new Random(`maze:${difficulty}:${seed}`);
  const {
    par: [low, high],
    kinds: [fewest, most],
  } = difficulties[difficulty];
  const title = drawTitle(random);
  const wanted = random.shuffled(Object.keys(kinds) as Kind[]).slice(0, random.between(fewest, most));
  const { board, par } = grow(
    {
      width: 17,
      height: 12,
      par: [random.between(low, Math.ceil((low + high) / 2)), high],
      kinds: wanted,
      needsWrap: random.chance(0.6),
    },
    random,
  );
  return { title, limit: par + spareMoves, board };
}

/** Hill-climbs on the solver until a board meets the recipe and the rules of a good level. */
function grow(recipe: Recipe, random: Random): { board: Board; par: number } {
  for (;;) {
    let plan = plantGarden(recipe.width, recipe.height, recipe.kinds, random);
    let best = judge(plan, recipe);
    for (let idle = 0; best && best.faults > 0 && idle < patience; idle++) {
      const variation = varied(plan, random);
      const verdict = judge(variation, recipe);
      if (!verdict || verdict.faults > best.faults) continue;
      if (verdict.faults < best.faults) idle = 0;
      [plan, best] = [variation, verdict];
    }
    if (best?.faults === 0) return best;
  }
}

/** Puts the flag where it makes the best level, and counts what still falls short. */
function judge(plan: BoardPlan, recipe: Recipe): { board: Board; par: number; faults: number } | undefined {
  const bare = boardOfGarden(plan);
  if (!bare) return undefined;
  const [low, high] = recipe.par;
  const needs = [...recipe.kinds, ...(recipe.needsWrap ? (["wrap"] as const) : [])]
    .map((need) => uses[need])
    .filter(Boolean);

  let [flag, par, faults] = [-1, 0, Infinity];
  flagSites(bare).forEach((site, cell) => {
    if (!site?.isUnique || isOnBorder(bare, cell)) return;
    const distance = Math.max(0, low - site.par, site.par - high);
    if (distance >= faults) return;
    const own =
      distance +
      Math.max(0, Math.ceil(site.par / 2) - site.longMoves) +
      sum(needs.map((need) => (site.used & need ? 0 : 2)));
    if (own < faults) [flag, par, faults] = [cell, site.par, own];
  });
  if (flag < 0) return undefined;

  // The slow checks run only once the quick ones pass, and failing one costs less than failing a quick one.
  const board = withTile(bare, flag, tile.flag);
  if (faults > 0) return { board, par, faults: faults * 10 };
  const appraisal = appraise(board);
  if (!appraisal?.isUnique || appraisal.par !== par) return undefined;
  return { board, par, faults: idleKinds(board, par).length + Number(appraisal.temptingStops * 2 <= par) };
}
