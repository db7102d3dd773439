import type { GameRules } from "../../../engine/attempts/game-rules";
import type { Direction } from "../../../engine/direction";
import { at } from "../../../engine/lists";
import type { Challenge } from "./setup";
import { type Position, type Slide, Terrain } from "./slide";
import { Solver } from "./solver";

export interface MazeState extends Position {
  terrain: Terrain;
  par: number | null;
  movesUsed: number;
  movesLeft: number;
  outcome: "playing" | "solved" | "out-of-moves" | "pit";
  /** The move that led here. */
  slide?: Slide;
}

export function start({ board, limit, par }: Challenge): MazeState {
  const terrain = new Terrain(board);
  return { ...terrain.start, terrain, par, movesUsed: 0, movesLeft: limit, outcome: "playing" };
}

export function play(state: MazeState, direction: Direction): MazeState | undefined {
  if (state.outcome !== "playing") return undefined;
  const slide = state.terrain.slide(state, direction);
  const last = slide.steps.at(-1);
  // A push against a rock is free, since a wobble must not lose a level.
  if (!last) return undefined;
  const { cell, keys } = slide.end === "endless" ? state : last;
  const movesLeft = state.movesLeft - 1;
  const unfinished = movesLeft === 0 ? "out-of-moves" : "playing";
  const outcome = slide.end === "flag" ? "solved" : slide.end === "pit" ? "pit" : unfinished;
  return { ...state, cell, keys, movesUsed: state.movesUsed + 1, movesLeft, outcome, slide };
}

export const mazeRules: GameRules<Challenge, MazeState, Direction> = {
  start,
  play,
  outcome({ outcome, movesUsed, par }) {
    if (outcome === "playing") return undefined;
    return outcome === "solved" ? { won: true, score: Math.max(0, movesUsed - (par ?? 0)) } : { won: false };
  },
};

export function starsFor(moves: number, par: number, hinted: boolean): number {
  if (moves <= par && !hinted) return 3;
  return moves <= par + 2 ? 2 : 1;
}

export type Hint =
  | { kind: "move"; direction: Direction }
  | { kind: "undo"; moves: number }
  | { kind: "hopeless" };

/** `states` runs from the start to the present. */
export function hintFor(states: readonly MazeState[]): Hint {
  const solver = new Solver(at(states, 0).terrain);
  const bestMoveAt = (index: number): Direction | undefined => {
    const state = at(states, index);
    const moves = state.outcome === "playing" ? solver.solve(state)?.moves : undefined;
    return moves && moves.length <= state.movesLeft ? moves[0] : undefined;
  };
  const present = states.length - 1;
  const direction = bestMoveAt(present);
  if (direction !== undefined) return { kind: "move", direction };

  // Whatever can be won from one state can be won from all before it, so halving finds the last.
  let [winnable, lost] = [-1, present];
  while (lost - winnable > 1) {
    const middle = (winnable + lost) >> 1;
    if (bestMoveAt(middle) === undefined) lost = middle;
    else winnable = middle;
  }
  return winnable < 0 ? { kind: "hopeless" } : { kind: "undo", moves: present - winnable };
}
