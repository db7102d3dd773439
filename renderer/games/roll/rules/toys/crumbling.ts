import { cellsOf } from "../../../../levels/board/board";
import type { Run } from "../run";
import { toyTile } from "../toybox/tiles";
import { type Piece, remember, type Toy } from "../toybox/toy";
import { stepsPerSecond } from "../tuning";

export const crackSteps = 0.6 * stepsPerSecond;

/** Since it was touched, or 0 while it is whole. */
export const stepsCracked = ({ memory, steps }: Run, cell: number): number =>
  steps - (memory.get(cell) ?? steps);

function slabOn(cell: number): Piece {
  return {
    cells: [cell],
    meet(body, run) {
      if (run.memory.has(cell)) return;
      remember(run, cell, run.steps);
      run.events.push({ kind: "toy", cell, body: run.bodies.indexOf(body) });
    },
    bears: (_, run) => stepsCracked(run, cell) < crackSteps,
  };
}

/** Cracks when touched and is soon a pit. It is whole again when a fallen ball comes back. */
export const crumbling: Toy = {
  piecesOn({ board }) {
    const cells = cellsOf(board, toyTile.crumbling);
    const mender: Piece = {
      cells: [],
      reset(run, fallen) {
        // A conker may have broken a bridge that only it can use, and that it needs.
        if (fallen.kind === "conker" && board.tiles[run.course.cellOf(fallen)] !== toyTile.crumbling) return;
        run.memory = new Map([...run.memory].filter(([cell]) => board.tiles[cell] !== toyTile.crumbling));
      },
    };
    return [...cells.map(slabOn), mender];
  },
};
