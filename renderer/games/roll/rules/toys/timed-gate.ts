import { cellsOf } from "../../../../levels/board/board";
import { blame } from "../../../../levels/board/faults";
import type { Ground } from "../ground";
import type { Body, Run } from "../run";
import { contactWithCell, isInPlay } from "../toybox/body";
import { toyTile } from "../toybox/tiles";
import { cellsAround, type Piece, remember, type Toy, type ToyRun } from "../toybox/toy";
import { stepsPerSecond } from "../tuning";

export const openSteps = 4 * stepsPerSecond;
/** No cell has these numbers. They hold the steps at which the gates last opened, shut, and were held open. */
const [openedAt, shutAt, heldFrom] = [-1, -2, -3];

/** How long the gates stay open. Below zero, how long they have been shut. */
export const stepsToShut = ({ memory, steps }: Run): number => (memory.get(shutAt) ?? -Infinity) - steps;
export const stepsSinceOpened = ({ memory, steps }: Run): number =>
  steps - (memory.get(openedAt) ?? -Infinity);

function press(run: ToyRun): ToyRun {
  if (stepsToShut(run) <= 0) remember(run, openedAt, run.steps);
  remember(run, shutAt, run.steps + openSteps);
  return run;
}

function switchOn(cell: number): Piece {
  return {
    cells: [cell],
    meet(body, run) {
      if (stepsToShut(run) < openSteps - 1)
        run.events.push({ kind: "toy", cell, body: run.bodies.indexOf(body) });
      press(run);
    },
  };
}

function gateOn(ground: Ground, cell: number): Piece {
  return {
    cells: cellsAround(ground, cell, 1),
    isTall: true,
    contactWith: (body, run) => (stepsToShut(run) > 0 ? undefined : contactWithCell(ground, cell, body)),
  };
}

/** For the rest of the run. */
export function holdOpen(run: ToyRun): void {
  remember(press(run), heldFrom, run.steps);
}

/** Holds the gates open for whatever is in them. */
function timerFor(ground: Ground, firstGate: number): Piece {
  const isInGate = (body: Body): boolean =>
    isInPlay(body) &&
    cellsAround(ground, ground.cellAt(body.x, body.y), 1).some(
      (cell) => ground.board.tiles[cell] === toyTile.timedGate && contactWithCell(ground, cell, body),
    );
  return {
    cells: [],
    tick(run) {
      if (run.memory.has(heldFrom)) press(run);
      if (stepsToShut(run) !== 0) return;
      if (run.bodies.some(isInGate)) remember(run, shutAt, run.steps + 1);
      else run.events.push({ kind: "toy", cell: firstGate });
    },
  };
}

/** Rolling over any switch opens every timed gate for a while. */
export const timedGate: Toy = {
  faultOf({ board }) {
    const [gate, button] = [board.tiles.indexOf(toyTile.timedGate), board.tiles.indexOf(toyTile.switch)];
    if (button < 0) return blame("gate-without-switch", gate);
    return gate < 0 ? blame("switch-without-gate", button) : undefined;
  },
  piecesOn(ground) {
    const gates = cellsOf(ground.board, toyTile.timedGate);
    return [
      ...cellsOf(ground.board, toyTile.switch).map(switchOn),
      ...gates.map((cell) => gateOn(ground, cell)),
      ...(gates[0] === undefined ? [] : [timerFor(ground, gates[0])]),
    ];
  },
  hintsOn: ({ board }) => [
    {
      on: cellsOf(board, toyTile.switch),
      pressed: (run) => (stepsToShut(run) > 0 ? undefined : press({ ...run })),
      wantsConker: () => true,
    },
    {
      on: cellsOf(board, toyTile.timedGate),
      toll: (run) => (stepsToShut(run) > 0 ? 1 : Infinity),
      phase: (run) => Math.max(0, Math.ceil(stepsToShut(run) / stepsPerSecond)),
    },
  ],
};
