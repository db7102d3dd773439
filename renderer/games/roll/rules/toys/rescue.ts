import { at } from "../../../../engine/rules/lists";
import { tile } from "../../../../levels/board/board";
import type { Body } from "../run";
import { fall, isRolling } from "../toybox/body";
import { toyTile } from "../toybox/tiles";
import { remember, type Toy, type ToyRun } from "../toybox/toy";
import { stepsPerSecond } from "../tuning";
import { holdOpen, stepsToShut } from "./timed-gate";

const stepsPerLook = stepsPerSecond / 2;
/** So many looks in a row find a hedgehog shut in before it is let out. */
const patience = 4;
/** No cell has these numbers. They hold each hedgehog's count of such looks. */
const looksKey = (index: number): number => -10 - index;

/** Whether a hedgehog on `cell` could still get to the flag, with the help of the other bodies. */
function hasHope(hedgehog: Body, cell: number, run: ToyRun, gatesAreOpen = stepsToShut(run) > 0): boolean {
  const { course, ground } = run;
  const { ways } = course;
  const helpers = run.bodies.filter(({ isDone }) => !isDone);
  const canReach = (body: Body, to: number | string, shut: string): boolean => {
    if (body === hedgehog) return ways.lead(cell, to, shut);
    const from = isRolling(body) ? course.cellOf(body) : body.home;
    return ways.lead(from, to, shut) || (body.flightLeft > 0 && ways.lead(course.cellOf(body), to, shut));
  };
  const afterKeys = (shut: string): string =>
    ground.keys.every(
      (key) =>
        run.taken.includes(key) ||
        helpers.some((body) => body.kind === "hedgehog" && canReach(body, key, shut + tile.gate)),
    )
      ? shut
      : shut + tile.gate;
  const shut = afterKeys(toyTile.timedGate);
  return (
    canReach(hedgehog, tile.flag, shut) ||
    ((gatesAreOpen || helpers.some((body) => canReach(body, toyTile.switch, shut))) &&
      canReach(hedgehog, tile.flag, afterKeys("")))
  );
}

function watch(hedgehog: Body, index: number, run: ToyRun): void {
  const start = at(run.course.starts, index);
  if (hedgehog.fallLeft > 0) {
    if (!hasHope(hedgehog, hedgehog.home, run) && hasHope(hedgehog, start, run)) hedgehog.home = start;
    return;
  }
  if (!isRolling(hedgehog)) return;
  const looks = run.memory.get(looksKey(index)) ?? 0;
  if (hasHope(hedgehog, run.course.cellOf(hedgehog), run)) {
    if (looks > 0) remember(run, looksKey(index), 0);
    return;
  }
  remember(run, looksKey(index), (looks + 1) % patience);
  if (looks + 1 < patience) return;
  if (hasHope(hedgehog, start, run)) fall(hedgehog, run);
  // Whoever could have pressed a switch for it has gone home or plugs a pit.
  else if (run.bodies.some(({ isDone }) => isDone) && hasHope(hedgehog, start, run, true)) {
    holdOpen(run);
    fall(hedgehog, run);
  }
}

/**
 * A timed gate can shut a hedgehog in, a spring can strand it, and a burrow can lead nowhere. It then counts as
 * fallen, and comes back at its start if its last apple is no better.
 */
export const rescue: Toy = {
  piecesOn: () => [
    {
      cells: [],
      tick(run) {
        if (run.steps % stepsPerLook > 0) return;
        run.bodies.forEach((body, index) => {
          if (body.kind === "hedgehog" && !body.isDone) watch(body, index, run);
        });
      },
    },
  ],
};
