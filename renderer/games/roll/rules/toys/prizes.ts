import { cellsOf, tile } from "../../../../levels/board/board";
import { type Ground, lengthOf } from "../ground";
import { keysLeft } from "../run";
import { contactWithCell } from "../toybox/body";
import { cellsAround, type Piece, remember, type Toy } from "../toybox/toy";

/** How near the centres must come: the ball need only brush it. */
const reach = 0.7;

function prizeOn(ground: Ground, cell: number, kind: "key" | "apple"): Piece {
  const centre = ground.centreOf(cell);
  return {
    cells: cellsAround(ground, cell, 1),
    meet(body, run) {
      const { x, y } = ground.between(centre, body);
      if (body.kind !== "hedgehog" || lengthOf(x, y) >= reach || run.taken.includes(cell)) return;
      run.taken = [...run.taken, cell];
      remember(run, cell, run.steps);
      // Nobody comes back where a toy would hit them at once.
      const there = { ...body, ...centre };
      if (!run.course.piecesAt(there).some((piece) => piece.sweeps?.(there))) body.home = cell;
      run.events.push({ kind, cell, body: run.bodies.indexOf(body) });
    },
  };
}

function gateOn(ground: Ground, cell: number): Piece {
  return {
    cells: cellsAround(ground, cell, 1),
    isTall: true,
    contactWith: (body, run) => (keysLeft(run) > 0 ? contactWithCell(ground, cell, body) : undefined),
  };
}

/** Apples and keys, which are also where a fallen ball comes back, and the gates that the keys open. */
export const prizes: Toy = {
  piecesOn: (ground) => [
    ...ground.apples.map((cell) => prizeOn(ground, cell, "apple")),
    ...ground.keys.map((cell) => prizeOn(ground, cell, "key")),
    ...cellsOf(ground.board, tile.gate).map((cell) => gateOn(ground, cell)),
  ],
  hintsOn: ({ board }) => [
    { on: cellsOf(board, tile.gate), toll: (run) => (keysLeft(run) > 0 ? Infinity : 1) },
  ],
};
