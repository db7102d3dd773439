import { neighbour } from "../../../engine/rules/direction";
import { at, range } from "../../../engine/rules/lists";
import { Random } from "../../../engine/rules/random";
import {
  type Board,
  cellsOf,
  isBurrow,
  isOnBorder,
  type Level,
  tile,
  withTile,
} from "../../../levels/board/board";
import { drawTitle, type Title } from "./generator";
import { after, type Move, Puzzle } from "./puzzle";
import { type Difficulty, type LooseKind, spareMoves } from "./setup";

// Game IDs depend on every draw made here. A better generator needs a new mode name.

interface SmallRecipe {
  width: number;
  height: number;
  par: readonly [low: number, high: number];
  /** The tiles to lay out, besides rocks. Those that turn out not to matter are taken away again. */
  pieces: string;
  /** Gaps in the hedge, each with its partner on the far side. */
  gaps: number;
}

const patience = 120;
const rockShare = 0.13;
/** Cells cut off a corner, across and down. */
const notches = [
  [],
  [],
  [[1, 1]],
  [[1, 1]],
  [
    [1, 1],
    [2, 1],
  ],
  [
    [1, 1],
    [1, 2],
  ],
] as const;
const tightShare = 0.75;

/** Everything inside the hedge that could be deleted: all but floor, hedgehogs and flags. */
export function innerObjects(board: Board): number[] {
  const { tiles } = board;
  return range(tiles.length).filter(
    (cell) => !isOnBorder(board, cell) && !".PG".includes(tiles.charAt(cell)),
  );
}

/** A burrow goes together with its twin. */
function without(board: Board, cell: number): Board {
  const symbol = board.tiles.charAt(cell);
  return isBurrow(symbol)
    ? { ...board, tiles: board.tiles.replaceAll(symbol, tile.floor) }
    : withTile(board, cell, tile.floor);
}

/** Whether deleting an object leaves a board with one shortest solution just as long. */
export function isIdle(board: Board, cell: number, par: number): boolean {
  const puzzle = new Puzzle(without(board, cell));
  const solution = puzzle.solve(puzzle.start, par);
  return typeof solution === "object" && solution.moves.length === par && solution.count === 1n;
}

function hedgedShape({ width, height, gaps }: SmallRecipe, random: Random): Board {
  const cells = range(width * height).map((cell): string =>
    isOnBorder({ width, height }, cell) ? tile.hedge : tile.floor,
  );
  for (const corner of range(4))
    for (const [x, y] of random.pick(notches))
      cells[(corner > 1 ? height - 1 - y : y) * width + (corner % 2 ? width - 1 - x : x)] = tile.hedge;
  for (const isAcross of random.shuffled([true, false]).slice(0, gaps)) {
    const line = random.between(2, (isAcross ? height : width) - 3);
    const length = isAcross ? width : height;
    for (const along of [0, 1, length - 2, length - 1])
      cells[isAcross ? line * width + along : along * width + line] = tile.floor;
  }
  return { width, height, tiles: cells.join("") };
}

function faultsOf(board: Board, { par: [low, high] }: SmallRecipe): { faults: number; par: number } {
  const puzzle = new Puzzle(board);
  const solution = puzzle.solve(puzzle.start, high);
  if (typeof solution !== "object") return { faults: Infinity, par: 0 };
  const par = solution.moves.length;
  const hasNoStopper = puzzle.routeOf(solution.moves).every((move) => stoppers(move, puzzle).length === 0);
  return { par, faults: Math.max(0, low - par) + Number(solution.count > 1n) + Number(hasNoStopper) };
}

/** Removes the pieces that do not affect the solution, except the hedge. Undefined if too many idle pieces remain. */
function pruned(full: Board, par: number): Board | undefined {
  let board = full;
  for (let before = ""; before !== board.tiles;) {
    before = board.tiles;
    for (const cell of innerObjects(board))
      if (!".B".includes(board.tiles.charAt(cell)) && isIdle(board, cell, par)) board = without(board, cell);
  }
  const objects = innerObjects(board);
  const idle = objects.filter((cell) => board.tiles[cell] === tile.hedge && isIdle(board, cell, par));
  return idle.length <= (1 - tightShare) * objects.length ? board : undefined;
}

/** One climb from a random board, by swapping two cells at a time. Undefined if it gets stuck. */
function climb(recipe: SmallRecipe, random: Random): { board: Board; par: number } | undefined {
  const shape = hedgedShape(recipe, random);
  const room = cellsOf(shape, tile.floor).filter((cell) => !isOnBorder(shape, cell));
  const pieces = recipe.pieces + tile.rock.repeat(Math.round(room.length * rockShare));
  let board = random
    .shuffled(room)
    .slice(0, pieces.length)
    .reduce((laid, cell, index) => withTile(laid, cell, pieces.charAt(index)), shape);
  let best = faultsOf(board, recipe);
  for (let idle = 0; best.faults > 0 && idle < patience; idle++) {
    const [from, to] = [
      random.pick(room.filter((cell) => board.tiles[cell] !== tile.floor)),
      random.pick(room),
    ];
    const variation = withTile(withTile(board, from, board.tiles.charAt(to)), to, board.tiles.charAt(from));
    const verdict = faultsOf(variation, recipe);
    if (verdict.faults > best.faults) continue;
    if (verdict.faults < best.faults) idle = 0;
    [board, best] = [variation, verdict];
  }
  const tight = best.faults === 0 ? pruned(board, best.par) : undefined;
  return tight && faultsOf(tight, recipe).faults === 0 ? { board: tight, par: best.par } : undefined;
}

/** The things that stop each hedgehog in a move, where that is another loose thing. */
export function stoppers(move: Move, puzzle: Puzzle): { hedgehog: number; by: number }[] {
  const layout = after(move);
  const { width, height, tiles } = puzzle.board;
  return range(puzzle.hedgehogCount).flatMap((hedgehog) => {
    const cell = at(layout.cells, hedgehog);
    const by = layout.cells.indexOf(neighbour(cell, move.direction, width, height));
    const isStopped =
      by >= 0 &&
      cell !== move.from.cells[hedgehog] &&
      tiles[cell] !== tile.mud &&
      !puzzle.isHome(layout, hedgehog);
    return isStopped ? [{ hedgehog, by }] : [];
  });
}

const looseRecipes: Record<Difficulty, Omit<SmallRecipe, "pieces"> & Record<LooseKind, string>> = {
  easy: { width: 7, height: 6, par: [4, 6], gaps: 0, apples: "PGO", twins: "PPGG" },
  medium: { width: 8, height: 7, par: [7, 9], gaps: 0, apples: "PGOOX", twins: "PPGG" },
  hard: { width: 9, height: 7, par: [10, 13], gaps: 1, apples: "PGOOX", twins: "PPGGM" },
  expert: { width: 10, height: 8, par: [14, 18], gaps: 1, apples: "PGOOXM", twins: "PPGGMX" },
};

export function generateLoose(
  seed: string,
  kind: LooseKind,
  difficulty: Difficulty,
): Level & { title: Title } {
  const random = new Random(`maze:${kind}-${difficulty}:${seed}`);
  const title = drawTitle(random);
  const recipe = { ...looseRecipes[difficulty], pieces: looseRecipes[difficulty][kind] };
  for (;;) {
    const found = climb(recipe, random);
    if (found) return { title, board: found.board, limit: found.par + spareMoves };
  }
}
