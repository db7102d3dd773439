import { cellsOf, isBurrow, tile, twinBurrow } from "../../../../levels/board/board";
import { blame } from "../../../../levels/board/faults";
import type { Ground } from "../ground";
import type { Run } from "../run";
import { contactWithCell, fall, isInPlay, isRolling } from "../toybox/body";
import { isWall, sideways, toyTile } from "../toybox/tiles";
import { cellsAround, type Piece, remember, type Toy, type ToyRun } from "../toybox/toy";
import { stepsPerSecond } from "../tuning";

export const openSteps = 4 * stepsPerSecond;
/** No cell has these numbers. They hold the steps at which the gates last opened, and at which they shut. */
const [openedAt, shutAt] = [-1, -2];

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
    hint: {
      on: [cell],
      pressed: (run) => (stepsToShut(run) > 0 ? undefined : press({ ...run })),
      wantsConker: () => true,
    },
  };
}

function gateOn(ground: Ground, cell: number): Piece {
  return {
    cells: cellsAround(ground, cell, 1),
    isTall: true,
    contactWith: (body, run) => (stepsToShut(run) > 0 ? undefined : contactWithCell(ground, cell, body)),
    hint: { on: [cell], toll: (run) => (stepsToShut(run) > 0 ? 1 : Infinity) },
  };
}

/** The cells from which a start, a switch or the flag can be reached while the gates are shut. */
function freeCells(ground: Ground): Set<number> {
  const { board } = ground;
  const free = new Set([tile.start, tile.flag, toyTile.switch].flatMap((symbol) => cellsOf(board, symbol)));
  for (const cell of free) {
    const { x, y } = ground.centreOf(cell);
    if (isBurrow(board.tiles.charAt(cell))) free.add(twinBurrow(board, cell));
    for (const [across, down] of sideways) {
      const symbol = ground.tileAt(x + across, y + down);
      if (!isWall(symbol) && symbol !== toyTile.timedGate) free.add(ground.cellAt(x + across, y + down));
    }
  }
  return free;
}

/** Holds the gates open for whatever is in them, and lets out a lone ball that they have shut in. */
function timerFor(ground: Ground, gates: number[], firstGate: number): Piece {
  const free = freeCells(ground);
  return {
    cells: [],
    tick(run) {
      const { bodies, course } = run;
      const left = stepsToShut(run);
      if (left === 0) {
        const isHeld = bodies.some(
          (body) => isInPlay(body) && gates.some((gate) => contactWithCell(ground, gate, body)),
        );
        if (isHeld) remember(run, shutAt, run.steps + 1);
        else run.events.push({ kind: "toy", cell: firstGate });
      }
      const [ball, another] = bodies;
      if (!ball || another || left > -stepsPerSecond || !isRolling(ball) || free.has(course.cellOf(ball)))
        return;
      if (ground.board.tiles[course.cellOf(ball)] === tile.hedge) return;
      if (!free.has(ball.home)) ball.home = ground.start;
      fall(ball, run);
    },
    hint: { on: [], phase: (run) => Math.max(0, Math.ceil(stepsToShut(run) / stepsPerSecond)) },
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
      ...(gates[0] === undefined ? [] : [timerFor(ground, gates, gates[0])]),
    ];
  },
};
