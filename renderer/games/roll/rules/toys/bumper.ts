import { cellsOf } from "../../../../levels/board/board";
import { speedOf } from "../toybox/body";
import { contactAt } from "../toybox/region";
import { toyTile } from "../toybox/tiles";
import { cellsAround, remember, type Toy } from "../toybox/toy";

export const bumperRadius = 0.42;
const leastSpeed = 8;
/** The share of its speed that a faster ball keeps. */
const kept = 0.85;

/** A round post that sends the ball straight off. It remembers its last hit. */
export const bumper: Toy = {
  piecesOn: (ground) =>
    cellsOf(ground.board, toyTile.bumper).map((cell) => {
      const centre = ground.centreOf(cell);
      return {
        cells: cellsAround(ground, cell, 1),
        contactWith(body) {
          const { x, y } = ground.between(centre, body);
          return contactAt(x, y, bumperRadius + body.radius);
        },
        push(body, { normal }, run) {
          const speed = Math.max(leastSpeed, speedOf(body) * kept);
          body.velocity = { x: normal.x * speed, y: normal.y * speed };
          if (run.memory.get(cell) === run.steps) return;
          remember(run, cell, run.steps);
          run.events.push({ kind: "toy", cell, body: run.bodies.indexOf(body) });
        },
      };
    }),
  hintsOn: ({ board }) => [{ on: cellsOf(board, toyTile.bumper), toll: () => 6 }],
};
