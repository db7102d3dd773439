import { cellsOf, tile } from "../../../../levels/board/board";
import { blame } from "../../../../levels/board/faults";
import type { Ground } from "../ground";
import type { Body } from "../run";
import { bodyOn } from "../toybox/body";
import { allRound, isPit, toyTile } from "../toybox/tiles";
import { cellsAround, type Piece, remember, type Toy, type ToyRun } from "../toybox/toy";

export const conkerRadius = 0.34;
const mostConkers = 4;

/** The pits that are one cell in size. */
export function smallPits(ground: Ground): number[] {
  return cellsOf(ground.board, tile.pit).filter((cell) => {
    const { x, y } = ground.centreOf(cell);
    return !allRound.some(([across, down]) => isPit(ground.tileAt(x + across, y + down)));
  });
}

const isLoose = ({ kind, isDone }: Body): boolean => kind === "conker" && !isDone;

/** It remembers when it was plugged. */
function smallPitOn(ground: Ground, cell: number): Piece {
  const isOver = (body: Body, { course }: ToyRun): boolean => {
    const { x, y } = ground.between(ground.centreOf(cell), body);
    return Math.max(Math.abs(x), Math.abs(y)) < 0.9 && course.pits.contains(body);
  };
  return {
    // Its outline may run on under a smoothed wall.
    cells: cellsAround(ground, cell, 1),
    meet(body, run) {
      if (body.kind !== "conker" || run.memory.has(cell) || !isOver(body, run)) return;
      body.isDone = true;
      remember(run, cell, run.steps);
      run.events.push({ kind: "toy", cell: body.home, body: run.bodies.indexOf(body) });
    },
    bears: (body, run) => (run.memory.has(cell) && isOver(body, run)) || undefined,
  };
}

/** A loose body. It plugs a small pit for good, and comes back to its start from any other. */
export const conker: Toy = {
  faultOf: ({ board }) => blame("many-conkers", cellsOf(board, toyTile.conker)[mostConkers]),
  piecesOn(ground) {
    const conkers = cellsOf(ground.board, toyTile.conker).map((cell): Piece => ({
      cells: [],
      body: bodyOn(ground, cell, "conker", conkerRadius),
    }));
    return conkers.length === 0
      ? []
      : [...conkers, ...smallPits(ground).map((cell) => smallPitOn(ground, cell))];
  },
  hintsOn: (ground) =>
    (ground.board.tiles.includes(toyTile.conker) ? smallPits(ground) : []).map((cell) => ({
      on: [cell],
      toll: ({ memory, bodies }) => (memory.has(cell) ? 1 : bodies.some(isLoose) ? 14 : Infinity),
      wantsConker: ({ memory }) => !memory.has(cell),
    })),
};
