import { cellsOf } from "../../../../levels/board/board";
import { toyTile } from "../toybox/tiles";
import { remember, type Toy } from "../toybox/toy";
import { stepsPerSecond } from "../tuning";

export const flightSteps = 0.6 * stepsPerSecond;
/** Nothing slows or steers a ball in the air, so a ring of springs would keep it for good. */
const mostThrows = 24;

/** Throws whatever rolls or lands on it, with the speed that it has. It remembers its last throw. */
export const spring: Toy = {
  piecesOn: (ground) =>
    cellsOf(ground.board, toyTile.spring).map((cell) => ({
      cells: [cell],
      meet(body, run) {
        // A slow ball comes down on the same spring, and would bounce there for good.
        if (body.exit === cell) return;
        body.exit = cell;
        if (++body.throws > mostThrows) return;
        body.flightLeft = flightSteps;
        remember(run, cell, run.steps);
        run.events.push({ kind: "toy", cell, body: run.bodies.indexOf(body) });
      },
    })),
  hintsOn: ({ board }) => [{ on: cellsOf(board, toyTile.spring), leap: 9.5 }],
};
