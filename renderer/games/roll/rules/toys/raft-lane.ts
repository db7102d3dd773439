import { range } from "../../../../engine/rules/lists";
import { cellsOf, tile } from "../../../../levels/board/board";
import type { Ground, Vector } from "../ground";
import { isPit, isWall, toyTile } from "../toybox/tiles";
import { stepsPerSecond } from "../tuning";

const waitSteps = 1.4 * stepsPerSecond;
const stepsPerCell = 0.4 * stepsPerSecond;

/** A raft's run of pits. */
export interface Lane {
  /** The middle of its first cell. */
  from: Vector;
  heading: Vector;
  /** In cells, from the first to the last. */
  length: number;
  /** How far into its round trip the raft is when the clock starts. */
  startSteps: number;
}

/** Of the two runs through a raft, the one with more ends to land on, and then the longer. */
export function laneOf(ground: Ground, cell: number): Lane | undefined {
  const { x, y } = ground.centreOf(cell);
  const { width, height } = ground.board;
  const lanes = [
    { x: 1, y: 0 },
    { x: 0, y: 1 },
  ].flatMap((heading) => {
    const tileAt = (cells: number): string => {
      const [column, row] = [x + heading.x * cells, y + heading.y * cells];
      return Math.min(column, row, width - column, height - row) < 0
        ? tile.hedge
        : ground.tileAt(column, row);
    };
    const pitsTo = (way: number, count = 0): number =>
      tileAt(way * (count + 1)) === tile.pit ? pitsTo(way, count + 1) : count;
    const [back, on] = [pitsTo(-1), pitsTo(1)];
    const ends = [tileAt(-back - 1), tileAt(on + 1)];
    const landings = ends.filter((end) => !isWall(end) && !isPit(end)).length;
    const from = { x: x - heading.x * back, y: y - heading.y * back };
    return back + on > 0 && !ends.some(isPit) ? { from, heading, length: back + on, back, landings } : [];
  });
  const [best] = lanes.sort((a, b) => b.landings - a.landings || b.length - a.length);
  if (!best) return undefined;
  const { from, heading, length, back } = best;
  const lane = { from, heading, length, startSteps: 0 };
  const startSteps = range(waitSteps + sailSteps(lane) + 1).findIndex((steps) => sailed(lane, steps) >= back);
  return { ...lane, startSteps };
}

/** The cells that rafts land at. The shore stays straight there, or it would leave a gap. */
export function banksOf(ground: Ground): number[] {
  return cellsOf(ground.board, toyTile.raft).flatMap((cell) => {
    const lane = laneOf(ground, cell);
    if (!lane) return [];
    const { from, heading, length } = lane;
    return [-1, length + 1].map((cells) =>
      ground.cellAt(from.x + heading.x * cells, from.y + heading.y * cells),
    );
  });
}

const sailSteps = ({ length }: Lane): number => (length + 1) * stepsPerCell;

/** How many cells along its lane a raft is. It eases away and eases in. */
export function sailed(lane: Lane, steps: number): number {
  const leg = waitSteps + sailSteps(lane);
  const time = (steps + lane.startSteps + 2 * leg) % (2 * leg);
  const share = Math.max(0, (time % leg) - waitSteps) / sailSteps(lane);
  const eased = share * share * (3 - 2 * share);
  return lane.length * (time < leg ? eased : 1 - eased);
}

export function raftAt(lane: Lane, steps: number): Vector {
  const cells = sailed(lane, steps);
  return { x: lane.from.x + lane.heading.x * cells, y: lane.from.y + lane.heading.y * cells };
}

export const pitsOf = (ground: Ground, { from, heading, length }: Lane): number[] =>
  range(length + 1).map((cells) => ground.cellAt(from.x + heading.x * cells, from.y + heading.y * cells));
