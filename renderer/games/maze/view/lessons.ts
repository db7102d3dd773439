import { BoardFit } from "../../../engine/drawing/board-fit";
import { clamp } from "../../../engine/drawing/motion";
import { type Pen, placed, type Reel } from "../../../engine/drawing/paint";
import { right } from "../../../engine/rules/direction";
import { at } from "../../../engine/rules/lists";
import { paintHedgehog } from "../../../levels/art/hedgehog";
import { paletteOf } from "../../../levels/art/palettes";
import { paintSquares, tileStamper } from "../../../levels/art/sheet";
import { paintFilledPit, paintTile } from "../../../levels/art/tiles";
import { type Board, boardOf, cellsOf, tile } from "../../../levels/board/board";
import { Puzzle } from "../rules/puzzle";
import type { tileFacts } from "../tile-facts";
import { glideOf } from "./glide";
/** A tiny board on which one tip to the right shows what something does. */
export interface Lesson {
  id: keyof typeof tileFacts;
  /** The level that brings it in. Whoever has solved that needs no lesson. */
  opener: string;
  appliesTo(board: Board, levelId?: string): boolean;
  rows: string[];
}

const has =
  (pattern: RegExp) =>
  ({ tiles }: Board): boolean =>
    pattern.test(tiles);

export const lessons: Lesson[] = [
  {
    id: "wrap",
    opener: "1-03",
    appliesTo: (_board, levelId) => levelId === "1-03",
    rows: ["BBBBB", ".GWP.", "BBBBB"],
  },
  { id: "twins", opener: "8-01", appliesTo: has(/P.*P/), rows: ["P..GW", "P.W.G"] },
  { id: "apple", opener: "7-01", appliesTo: has(/O/), rows: ["P.O.W"] },
  { id: "filling", opener: "7-02", appliesTo: has(/O.*X|X.*O/), rows: ["PO.XG"] },
  { id: "mud", opener: "2-01", appliesTo: has(/M/), rows: ["P..M."] },
  { id: "pit", opener: "3-01", appliesTo: has(/^[^O]*X[^O]*$/), rows: ["P..X."] },
  { id: "arrow", opener: "4-01", appliesTo: has(/[\^>v<]/), rows: ["P..v.", "...G."] },
  { id: "burrow", opener: "5-01", appliesTo: has(/\d/), rows: ["P.1W.", "W1..G"] },
  { id: "gate", opener: "6-01", appliesTo: has(/D/), rows: ["PK.DG"] },
];

const timing = { leadMs: 550, slideMs: 1100, durationMs: 2300 };

/** The move is played by the real rules. */
export function lessonReel({ rows }: Lesson, world: number): Reel {
  const board = boardOf(rows);
  const puzzle = new Puzzle(board);
  const move = puzzle.tip(puzzle.start, right);
  return {
    durationMs: timing.durationMs,
    prepare(backdrop, width, height) {
      const fit = new BoardFit(board, { width, height }, 0.3, false);
      const palette = paletteOf(world);
      const { cellSize } = fit;
      paintSquares(backdrop, palette, [0, 0, width, height], fit.left, fit.top, cellSize);
      const stampOn = (pen: Pen): ((symbol: string, cell: number) => void) => {
        const stamp = tileStamper("picture", pen, palette, cellSize);
        return (symbol, cell) => stamp(symbol, ...fit.centreOf(cell), cell);
      };
      const stampStill = stampOn(backdrop);
      Array.from(board.tiles).forEach((symbol, cell) => "POKD".includes(symbol) || stampStill(symbol, cell));

      return (pen, timeMs) => {
        const share = clamp((timeMs - timing.leadMs) / timing.slideMs);
        const progress = share * move.frames.length;
        const { keys, cells } = move.frames[Math.floor(progress) - 1] ?? move.from;
        if (keys === 0)
          for (const symbol of [tile.key, tile.gate])
            for (const cell of cellsOf(board, symbol)) stampOn(pen)(symbol, cell);
        for (const place of cells.filter((each) => puzzle.isGone(each)))
          placed(pen, ...fit.centreOf(puzzle.cellOf(place)), cellSize / 100, () =>
            paintFilledPit(pen, palette),
          );
        for (const thing of cells.keys()) {
          const { place, size, isMoving } = glideOf(fit, puzzle, move, thing, progress);
          const isRolling = isMoving && share > 0 && share < 1;
          const hasFallen = share === 1 && move.end === "pit";
          const pose = isRolling
            ? "curled"
            : hasFallen
              ? "glum"
              : puzzle.isHome({ keys, cells }, thing)
                ? "cheering"
                : "standing";
          const paint = (): void =>
            thing < puzzle.hedgehogCount
              ? paintHedgehog(pen, pose, thing === 1)
              : paintTile(pen, tile.apple, palette);
          if (size > 0 && !puzzle.isGone(at(cells, thing)))
            placed(
              pen,
              ...place,
              (cellSize / 100) * (hasFallen ? 0.5 : size),
              paint,
              isRolling ? progress * 1.4 : 0,
            );
        }
      };
    },
  };
}
