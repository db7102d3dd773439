import { cellsOf } from "../../../../levels/board/board";
import { blame } from "../../../../levels/board/faults";
import type { Ground, Vector } from "../ground";
import type { Body } from "../run";
import { limited } from "../tilt-input";
import { toyTile } from "../toybox/tiles";
import { cellsAround, type Piece, type Toy } from "../toybox/toy";
import { type Lane, laneOf, pitsOf, raftAt, sailed } from "./raft-lane";

/** Half its side. It overlaps the bank, so there is no gap to fall into. */
export const raftReach = 0.66;
/** The deck is rough, and dished while it sails, so that an ordinary hand can stay aboard. */
const deck = { drag: 5, dish: 9, dishPerCell: 28 };

function raftOn(ground: Ground, cell: number, lane: Lane): Piece {
  const { heading } = lane;
  const toMiddle = (body: Body, steps: number): Vector | undefined => {
    const way = ground.between(body, raftAt(lane, steps));
    return Math.max(Math.abs(way.x), Math.abs(way.y)) < raftReach ? way : undefined;
  };
  return {
    cells: [...new Set(pitsOf(ground, lane).flatMap((pit) => cellsAround(ground, pit, 1)))],
    bears: (body, { steps }) => toMiddle(body, steps) && true,
    surfaceUnder(body, run) {
      const way = toMiddle(body, run.steps - 1);
      if (!way) return undefined;
      const cells = sailed(lane, run.steps) - sailed(lane, run.steps - 1);
      if (cells === 0) return { drag: deck.drag, grip: 1 };
      if (sailed(lane, run.steps - 1) === sailed(lane, run.steps - 2))
        run.events.push({ kind: "toy", cell, body: run.bodies.indexOf(body) });
      return {
        drag: deck.drag,
        grip: 1,
        pull: limited({ x: way.x * deck.dishPerCell, y: way.y * deck.dishPerCell }, deck.dish),
        carry: { x: heading.x * cells, y: heading.y * cells },
      };
    },
  };
}

/** Shuttles along its pits by the run's clock, waits at each end, and carries what is on it. */
export const raft: Toy = {
  faultOf: (ground) =>
    blame(
      "stranded-raft",
      cellsOf(ground.board, toyTile.raft).find((cell) => !laneOf(ground, cell)),
    ),
  piecesOn: (ground) =>
    cellsOf(ground.board, toyTile.raft).flatMap((cell) => {
      const lane = laneOf(ground, cell);
      return lane ? raftOn(ground, cell, lane) : [];
    }),
  hintsOn: (ground) => [
    {
      on: cellsOf(ground.board, toyTile.raft).flatMap((cell) => {
        const lane = laneOf(ground, cell);
        return lane ? pitsOf(ground, lane) : [];
      }),
      toll: () => 3,
    },
  ],
};
