import type { GameRules } from "../../../engine/attempts/game-rules";
import type { Direction } from "../../../engine/rules/direction";
import { at } from "../../../engine/rules/lists";
import type { Layout } from "./loose-things";
import { after, type Move, Puzzle } from "./puzzle";
import type { Challenge } from "./setup";

export interface MazeState extends Layout {
  puzzle: Puzzle;
  par: number | null;
  movesUsed: number;
  movesLeft: number;
  outcome: "playing" | "solved" | "out-of-moves" | "pit";
  /** The move that led here. */
  move?: Move;
}

export function start({ board, limit, par }: Challenge): MazeState {
  const puzzle = new Puzzle(board);
  return { ...puzzle.start, puzzle, par, movesUsed: 0, movesLeft: limit, outcome: "playing" };
}

export function play(state: MazeState, direction: Direction): MazeState | undefined {
  if (state.outcome !== "playing") return undefined;
  const move = state.puzzle.tip(state, direction);
  // A push against a rock is free, since a wobble must not lose a level.
  if (move.frames.length === 0) return undefined;
  const movesLeft = state.movesLeft - 1;
  const unfinished = movesLeft === 0 ? "out-of-moves" : "playing";
  const outcome = move.end === "flag" ? "solved" : move.end === "pit" ? "pit" : unfinished;
  return { ...state, ...after(move), movesUsed: state.movesUsed + 1, movesLeft, outcome, move };
}

export const mazeRules: GameRules<Challenge, MazeState, Direction> = {
  start,
  play,
  outcome({ outcome, movesUsed, par }) {
    if (outcome === "playing") return undefined;
    // Where the solver gave up, there is no par to score against.
    return {
      won: outcome === "solved",
      score: outcome === "solved" && par !== null ? movesUsed - par : undefined,
    };
  },
};

export function starsFor(moves: number, par: number, hinted: boolean): number {
  if (moves <= par && !hinted) return 3;
  return moves <= par + 2 ? 2 : 1;
}

export type Hint =
  | { kind: "move"; direction: Direction }
  | { kind: "undo"; moves: number }
  | { kind: "hopeless" | "gave-up" };

/** `states` runs from the start to the present. */
export function hintFor(states: readonly MazeState[]): Hint {
  const solveAt = (index: number): ReturnType<Puzzle["solve"]> => {
    const state = at(states, index);
    return state.outcome === "playing" ? state.puzzle.solve(state, state.movesLeft) : undefined;
  };

  const present = states.length - 1;
  const solution = solveAt(present);
  if (solution)
    return solution === "gave-up" ? { kind: solution } : { kind: "move", direction: at(solution.moves, 0) };

  // Whatever can be won from one state can be won from all before it, so halving finds the last.
  let [winnable, lost] = [-1, present];
  while (lost - winnable > 1) {
    const middle = (winnable + lost) >> 1;
    const found = solveAt(middle);
    if (found === "gave-up") return { kind: found };
    if (found) winnable = middle;
    else lost = middle;
  }
  return winnable < 0 ? { kind: "hopeless" } : { kind: "undo", moves: present - winnable };
}
