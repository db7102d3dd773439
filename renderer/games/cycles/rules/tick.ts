import { type Direction, neighbour, turned } from "../../../engine/direction";
import { at } from "../../../engine/lists";
import { free, isJetwall, jetwall, seatOf } from "./arena";
import {
  blastRadius,
  type Bullet,
  fuel,
  paceOf,
  placePickUp,
  type Rider,
  type Round,
  type RoundEvent,
} from "./round";

export const [boostOn, boostOff, fire] = [4, 5, 6] as const;
/** A direction to turn to, or one of the three above. */
export type Command = Direction | typeof boostOn | typeof boostOff | typeof fire;
export type Order = readonly [seat: number, command: Command];

const waitingTurnLimit = 2;

interface Draft extends Round {
  riders: Rider[];
  bullets: Bullet[];
  events: RoundEvent[];
}

/** 20 ms of a round. Each phase is settled for all riders at once, so the order of the seats decides nothing. */
export function tick(before: Round, orders: readonly Order[] = []): Round {
  const round: Draft = {
    ...before,
    tick: before.tick + 1,
    riders: before.riders.map((rider) => ({ ...rider })),
    bullets: [...before.bullets],
    events: [],
  };
  const ownWalls = (): Uint8Array =>
    (round.walls = round.walls === before.walls ? before.walls.slice() : round.walls);

  for (const [seat, command] of orders) steer(at(round.riders, seat), command);
  ride(round, ownWalls);
  for (const [seat, command] of orders) if (command === fire) shoot(round, seat);
  for (const { seat, cell } of fly(round)) blast(round, seat, cell, ownWalls());
  if (round.pickUp === undefined && round.events.length > 0) round.pickUp = placePickUp(round);
  return round;
}

function steer(rider: Rider, command: Command): void {
  if (command === boostOn || command === boostOff) rider.isBoosting = command === boostOn;
  else if (command !== fire) {
    const last = rider.turns.at(-1) ?? rider.heading;
    const isRightAngle = command !== last && command !== turned(last, 2);
    if (isRightAngle && rider.turns.length < waitingTurnLimit) rider.turns = [...rider.turns, command];
  }
}

function ride(round: Draft, ownWalls: () => Uint8Array): void {
  const steps: { seat: number; rider: Rider; target: number }[] = [];
  round.riders.forEach((rider, seat) => {
    if (rider.isOut) return;
    rider.hasBoosted ||= paceOf(rider) > 1;
    rider.progress += paceOf(rider);
    if (rider.progress < round.ticksPerCell) return;
    rider.progress -= round.ticksPerCell;
    if (rider.hasBoosted) rider.fuel = Math.max(0, rider.fuel - fuel.perBoostedCell);
    rider.hasBoosted = false;
    rider.heading = rider.turns[0] ?? rider.heading;
    rider.turns = rider.turns.slice(1);
    steps.push({ seat, rider, target: neighbour(rider.cell, rider.heading, round.width, round.height) });
  });

  const crashed = new Set<number>();
  for (const { seat, rider, target } of steps) {
    if (round.walls[target] !== free || steps.some((other) => other.target === target && other.seat !== seat))
      crashed.add(seat);
    // Head-on is a draw even when boost has put the two out of step.
    const met = round.riders.findIndex(
      (other) => !other.isOut && other.cell === target && other.heading === turned(rider.heading, 2),
    );
    if (met >= 0) crashed.add(met);
  }
  for (const { seat, rider, target } of steps) {
    if (crashed.has(seat)) continue;
    rider.cell = target;
    rider.wallLength++;
    ownWalls()[target] = jetwall(seat, rider.heading);
    if (target !== round.pickUp) continue;
    rider.fuel += fuel.pickUp;
    round.pickUp = undefined;
    round.events.push({ kind: "pick-up", seat, cell: target });
  }
  for (const seat of crashed) putOut(round, seat);
}

function putOut(round: Draft, seat: number): void {
  const rider = at(round.riders, seat);
  if (rider.isOut) return;
  rider.isOut = true;
  round.events.push({ kind: "out", seat, cell: rider.cell });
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

function blast(round: Draft, seat: number, centre: number, walls: Uint8Array): void {
  const { width, height } = round;
  round.events.push({ kind: "blast", seat, cell: centre });
  if (centre === round.pickUp) round.pickUp = undefined;
  for (let down = -blastRadius; down <= blastRadius; down++) {
    for (let across = -blastRadius; across <= blastRadius; across++) {
      const cell =
        ((Math.floor(centre / width) + down + height) % height) * width +
        (((centre % width) + across + width) % width);
      round.riders.forEach((rider, victim) => rider.cell === cell && putOut(round, victim));
      const wall = at(walls, cell);
      if (!isJetwall(wall)) continue;
      at(round.riders, seatOf(wall)).wallLength--;
      walls[cell] = free;
    }
  }
}
