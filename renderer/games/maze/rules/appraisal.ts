import { type Direction, directions, stepX, stepY } from "../../../engine/rules/direction";
import { at } from "../../../engine/rules/lists";
import { type Board, tile } from "../../../levels/board/board";
import { type Position, type Slide, SlideMap } from "./slide";
import { Solver } from "./solver";

/** The kinds of special tile. Keys and gates are one kind, since neither means anything alone. */
export const kinds = { mud: /M/g, pits: /X/g, arrows: /[\^>v<]/g, burrows: /\d/g, gates: /[KD]/g };
export type Kind = keyof typeof kinds;

/** A move that enters this many cells is a real slide and not a stair step. */
export const longMoveCells = 3;

export interface Appraisal {
  par: number;
  isUnique: boolean;
  longMoves: number;
  /** Stops where a wrong move goes two cells or more to somewhere new. */
  temptingStops: number;
  wraps: boolean;
}

/** Undefined for an unsolvable board. */
export function appraise(board: Board): Appraisal | undefined {
  const slides = new SlideMap(board);
  const solution = new Solver(slides).solve();
  if (!solution) return undefined;
  const stops: Position[] = [slides.start];
  const route = solution.moves.map((direction, index) => {
    const slide = slides.slide(at(stops, index), direction);
    stops.push(at(slide.steps, slide.steps.length - 1));
    return slide;
  });
  const tempts = (index: number, direction: Direction): boolean => {
    const { steps, end } = slides.slide(at(stops, index), direction);
    return (
      direction !== solution.moves[index] &&
      steps.length >= 2 &&
      end !== "endless" &&
      end !== "pit" &&
      steps.at(-1)?.cell !== stops[index - 1]?.cell
    );
  };
  const wrapsIn = ({ steps, direction }: Slide, index: number): boolean =>
    steps.some(({ entered }, step) => {
      const from = steps[step - 1] ?? { cell: at(stops, index).cell, direction };
      return entered !== from.cell + stepX[from.direction] + stepY[from.direction] * board.width;
    });
  return {
    par: route.length,
    isUnique: solution.count === 1n,
    longMoves: route.filter(({ steps }) => steps.length >= longMoveCells).length,
    temptingStops: route.filter((_slide, index) => directions.some((direction) => tempts(index, direction)))
      .length,
    wraps: route.some(wrapsIn),
  };
}

/** The kinds on a board that could be turned into floor without changing par. */
export function idleKinds(board: Board, par: number): Kind[] {
  return (Object.keys(kinds) as Kind[]).filter((kind) => {
    const tiles = board.tiles.replace(kinds[kind], tile.floor);
    return (
      tiles !== board.tiles && new Solver(new SlideMap({ ...board, tiles })).solve()?.moves.length === par
    );
  });
}
