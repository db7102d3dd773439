import { type Direction, neighbour, turned } from "../../../engine/rules/direction";
import { at } from "../../../engine/rules/lists";
import { free, isJetwall, jetwall } from "./arena";
import { wipe } from "./frenzy";
import {
  bestFeats,
  clearJetwall,
  type Draft,
  fuel,
  hasCycleOn,
  paceOf,
  type Rider,
  type Round,
} from "./round";

interface Step {
  seat: number;
  rider: Rider;
  target: number;
}

const nextCell = ({ width, height }: Round, cell: number, way: Direction): number =>
  neighbour(cell, way, width, height);

function isBlocked(round: Round, rider: Rider, cell: number): boolean {
  const wall = at(round.walls, cell);
  if (rider.ghostTicks === 0 || !isJetwall(wall)) return wall !== free;
  return hasCycleOn(round, cell);
}

function isDoomed(round: Round, { seat, rider, target }: Step, steps: Step[]): boolean {
  return (
    isBlocked(round, rider, target) || steps.some((other) => other.target === target && other.seat !== seat)
  );
}

/** The side with more road, and of two alike the one towards the middle, so that mirrored riders choose alike. */
function wayAside(round: Round, rider: Rider): Direction | undefined {
  const { width, height } = round;
  const worthOf = (way: Direction): number => {
    let [cell, road] = [nextCell(round, rider.cell, way), 0];
    const offCentre =
      Math.abs((cell % width) - (width - 1) / 2) + Math.abs(Math.floor(cell / width) - (height - 1) / 2);
    for (; road < 12 && !isBlocked(round, rider, cell); road++) cell = nextCell(round, cell, way);
    return road && road - offCentre / 1000;
  };
  return [turned(rider.heading, 1), turned(rider.heading, 3)]
    .filter((way) => worthOf(way) > 0)
    .sort((a, b) => worthOf(b) - worthOf(a))[0];
}

/** Stabilisers turn a cycle away from a crash. A shield breaks through a jetwall, and glances off anything else. */
function rescue(round: Draft, steps: Step[]): void {
  const doomed = steps
    .filter((step) => isDoomed(round, step, steps))
    .map((step) => ({ step, aside: wayAside(round, step.rider) }));
  const breaches: number[] = [];
  for (const { step, aside } of doomed) {
    const { seat, rider, target } = step;
    const isBreakable = isJetwall(at(round.walls, target)) && !hasCycleOn(round, target);
    const usesStabilisers = rider.hasStabilisers && aside !== undefined;
    if (!usesStabilisers && !rider.hasShield) continue;
    rider[usesStabilisers ? "hasStabilisers" : "hasShield"] = false;
    if (!usesStabilisers && isBreakable) breaches.push(target);
    else if (aside === undefined) continue;
    else [rider.heading, rider.turns, step.target] = [aside, [], nextCell(round, rider.cell, aside)];
    round.events.push({ kind: "saved", seat, cell: rider.cell });
  }
  for (const cell of breaches) wipe(round, cell, 1);
}

export function putOut(round: Draft, seat: number): void {
  const rider = at(round.riders, seat);
  if (rider.isOut) return;
  rider.isOut = true;
  round.events.push({ kind: "out", seat, cell: rider.cell });
}

function stepsDue(round: Draft): Step[] {
  return round.riders.flatMap((rider, seat) => {
    if (rider.isOut) return [];
    rider.hasBoosted ||= paceOf(rider) > 1;
    rider.progress += paceOf(rider);
    // The last tick is spent only on a free cell, so that a ghost never turns solid inside a wall.
    if (rider.ghostTicks > 1) rider.ghostTicks--;
    if (rider.progress < round.ticksPerCell) return [];
    rider.progress -= round.ticksPerCell;
    if (rider.hasBoosted) rider.fuel = Math.max(0, rider.fuel - fuel.perBoostedCell);
    rider.hasBoosted = false;
    rider.heading = rider.turns[0] ?? rider.heading;
    rider.turns = rider.turns.slice(1);
    return { seat, rider, target: nextCell(round, rider.cell, rider.heading) };
  });
}

function enter(round: Draft, { seat, rider, target }: Step): void {
  if (rider.ghostTicks === 1 && round.walls[target] === free) rider.ghostTicks = 0;
  clearJetwall(round, target);
  rider.cell = target;
  rider.wallLength++;
  round.ownWalls()[target] = jetwall(seat, rider.heading);
  if (target !== round.pickUp) return;
  rider.fuel += fuel.pickUp;
  round.pickUp = undefined;
  round.events.push({ kind: "pick-up", seat, cell: target });
}

/** Moves every rider whose next cell is due. */
export function ride(round: Draft): void {
  const steps = stepsDue(round);
  rescue(round, steps);
  const crashed = new Set<number>();
  for (const step of steps) {
    if (isDoomed(round, step, steps)) crashed.add(step.seat);
    // Head-on is a draw even when boost has put the two out of step.
    const met = round.riders.findIndex(
      (other) =>
        !other.isOut && other.cell === step.target && other.heading === turned(step.rider.heading, 2),
    );
    if (met >= 0) crashed.add(met);
  }
  for (const step of steps) if (!crashed.has(step.seat)) enter(round, step);
  for (const { rider } of steps) rider.feats = bestFeats(rider.feats, { longestWall: rider.wallLength });
  for (const seat of crashed) putOut(round, seat);
}
