import { at } from "../../../engine/rules/lists";
import { free, isJetwall, obstacle } from "../rules/arena";
import { ringOf, ringsClosed } from "../rules/frenzy";
import type { Round } from "../rules/round";
import { openWays } from "./plan";

/** A closing ring is shunned this many cells of riding before it closes. */
const foresightCells = 5;

/** Frenzy as a plain round: the next ring already closed, jetwalls gone for a ghost, and the nearest gift as the pick-up. */
export function outlookOf(round: Round, seat: number): Round {
  if (!round.isFrenzy) return round;
  const me = at(round.riders, seat);
  const closed = ringsClosed(round, foresightCells * round.ticksPerCell);
  const isGhost = me.ghostTicks > foresightCells * round.ticksPerCell;
  const walls = round.walls.map((wall, cell) =>
    ringOf(round, cell) <= closed ? obstacle : isGhost && isJetwall(wall) ? free : wall,
  );
  for (const { cell, isOut } of round.riders) if (!isOut) walls[cell] = obstacle;

  const { width } = round;
  const stepsTo = (cell: number): number =>
    Math.abs((cell % width) - (me.cell % width)) +
    Math.abs(Math.floor(cell / width) - Math.floor(me.cell / width));
  const [pickUp] = round.gifts
    .filter(({ kind, cell }) => walls[cell] === free && !(kind === "shield" && me.hasShield))
    .map(({ cell }) => cell)
    .sort((a, b) => stepsTo(a) - stepsTo(b));
  const outlook = { ...round, walls, pickUp };
  return openWays(outlook, seat).length > 0 ? outlook : round;
}
