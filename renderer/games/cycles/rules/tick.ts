import { type Direction, neighbour, turned } from "../../../engine/rules/direction";
import { at } from "../../../engine/rules/lists";
import { cellsAround, free } from "./arena";
import { runFrenzy } from "./frenzy";
import { putOut, ride } from "./riding";
import {
  bestFeats,
  blastRadius,
  type Bullet,
  clearJetwall,
  type Draft,
  fuel,
  paceOf,
  placePickUp,
  type Rider,
  type Round,
} from "./round";

export const [boostOn, boostOff, fire] = [4, 5, 6] as const;
/** A direction to turn to, or one of the three above. */
export type Command = Direction | typeof boostOn | typeof boostOff | typeof fire;
export type Order = readonly [seat: number, command: Command];

const waitingTurnLimit = 2;

/** 20 ms of a round. Each phase is settled for all riders at once, so the order of the seats decides nothing. */
export function tick(before: Round, orders: readonly Order[] = []): Round {
  const round: Draft = {
    ...before,
    tick: before.tick + 1,
    riders: before.riders.map((rider) => ({ ...rider })),
    bullets: [...before.bullets],
    events: [],
    ownWalls: () => (round.walls = round.walls === before.walls ? before.walls.slice() : round.walls),
  };
  for (const [seat, command] of orders) steer(round, at(round.riders, seat), command);
  ride(round);
  for (const [seat, command] of orders) if (command === fire) shoot(round, seat);
  for (const bullet of fly(round)) blast(round, bullet);
  if (round.isFrenzy) runFrenzy(round);
  if (round.pickUp === undefined && round.events.length > 0) round.pickUp = placePickUp(round);
  const { ownWalls: _, ...after } = round;
  return after;
}

function steer({ walls, width, height, ticksPerCell }: Round, rider: Rider, command: Command): void {
  if (command === boostOn || command === boostOff) rider.isBoosting = command === boostOn;
  else if (command !== fire) {
    const last = rider.turns.at(-1) ?? rider.heading;
    if (command === last || command === turned(last, 2) || rider.turns.length >= waitingTurnLimit) return;
    const [isFacingWall, isWayBlocked] = [last, command].map(
      (way) => walls[neighbour(rider.cell, way, width, height)] !== free,
    );
    if (rider.turns.length === 0 && isFacingWall && !isWayBlocked && !rider.isOut)
      rider.feats = bestFeats(rider.feats, {
        closestShave: Math.ceil((ticksPerCell - rider.progress) / paceOf(rider)),
      });
    rider.turns = [...rider.turns, command];
  }
}

function shoot(round: Draft, seat: number): void {
  const rider = at(round.riders, seat);
  if (rider.isOut || rider.fuel < fuel.perBullet) return;
  rider.fuel -= fuel.perBullet;
  round.bullets.push({ seat, cell: rider.cell, heading: rider.turns[0] ?? rider.heading, flown: 0 });
  round.events.push({ kind: "shot", seat, cell: rider.cell });
}

/** A shooter can follow its bullet into the first cell. Beyond that, the bullet outruns any rider. */
function isLeavingShooter({ rulesVersion, riders }: Round, { seat, cell, flown }: Bullet): boolean {
  return flown === 0 || (rulesVersion > 1 && flown === 1 && at(riders, seat).cell === cell);
}

/** Moves each bullet one cell, and returns those that burst. */
function fly(round: Draft): Bullet[] {
  const { width, height, walls, pickUp } = round;
  const isHit = (cell: number): boolean => walls[cell] !== free || cell === pickUp;
  const bursts: Bullet[] = [];
  round.bullets = round.bullets.flatMap((bullet) => {
    // A rider may just have ridden into it.
    const isRunInto = !isLeavingShooter(round, bullet) && isHit(bullet.cell);
    const moved = isRunInto
      ? bullet
      : { ...bullet, cell: neighbour(bullet.cell, bullet.heading, width, height), flown: bullet.flown + 1 };
    if (moved.flown >= (moved.heading % 2 ? width : height)) return [];
    if (!isHit(moved.cell)) return [moved];
    bursts.push(moved);
    return [];
  });
  return bursts;
}

function blast(round: Draft, { seat, cell: centre, flown }: Bullet): void {
  const shooter = at(round.riders, seat);
  round.events.push({ kind: "blast", seat, cell: centre });
  if (centre === round.pickUp) round.pickUp = undefined;
  for (const cell of cellsAround(round, centre, blastRadius)) {
    round.riders.forEach((rider, victim) => {
      if (rider.cell !== cell || rider.isOut) return;
      if (victim !== seat) shooter.feats = bestFeats(shooter.feats, { longestHit: flown });
      putOut(round, victim);
    });
    clearJetwall(round, cell);
  }
}
