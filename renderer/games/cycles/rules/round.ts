import type { Direction } from "../../../engine/rules/direction";
import { at } from "../../../engine/rules/lists";
import { Random } from "../../../engine/rules/random";
import { free, isJetwall, jetwall, obstaclesOf, seatOf, startsOf } from "./arena";
import { modeRules } from "./modes";
import { type CyclesSetup, isArmed, sizes, speeds, takenSeats } from "./setup";

export const tickMs = 20;
export const fuel = { start: 150, pickUp: 50, perBoostedCell: 1, perBullet: 20 };
export const blastRadius = 2;

export interface Rider {
  cell: number;
  heading: Direction;
  /** Turns that wait for the next cells. */
  turns: readonly Direction[];
  /** Ticks' worth of travel towards the next cell. */
  progress: number;
  isBoosting: boolean;
  /** Whether this cell has had any boost, and so must be paid for. */
  hasBoosted: boolean;
  fuel: number;
  wallLength: number;
  isOut: boolean;
  /** Whether its stabilisers are still to be used in this round. */
  hasStabilisers: boolean;
  hasShield: boolean;
  /** For how much longer it passes through jetwalls. */
  ghostTicks: number;
  feats: Feats;
}

/** The feats that the podium reports. Each is 0 until it has happened. */
export interface Feats {
  longestWall: number;
  /** The fewest ticks that were left when it turned away from a wall. */
  closestShave: number;
  /** How far a bullet flew to put a rival out. */
  longestHit: number;
}

export const noFeats: Feats = { longestWall: 0, closestShave: 0, longestHit: 0 };

export function bestFeats(a: Feats, b: Partial<Feats>): Feats {
  const { longestWall, closestShave, longestHit } = { ...noFeats, ...b };
  return {
    longestWall: Math.max(a.longestWall, longestWall),
    closestShave: Math.min(a.closestShave || closestShave, closestShave || a.closestShave),
    longestHit: Math.max(a.longestHit, longestHit),
  };
}

export const giftKinds = ["shield", "ghost", "wipe"] as const;

/** One of Frenzy's pick-ups. */
export interface Gift {
  kind: (typeof giftKinds)[number];
  cell: number;
}

export interface Bullet {
  seat: number;
  cell: number;
  heading: Direction;
  flown: number;
}

export interface RoundEvent {
  kind: "shot" | "blast" | "pick-up" | "out" | "saved" | Gift["kind"];
  seat: number;
  cell: number;
}

export interface Round {
  rulesVersion: CyclesSetup["rulesVersion"];
  width: number;
  height: number;
  isArmed: boolean;
  isFrenzy: boolean;
  gifts: readonly Gift[];
  ticksPerCell: number;
  seed: string;
  tick: number;
  /** Shared with earlier states until a tick changes it. */
  walls: Uint8Array;
  riders: readonly Rider[];
  bullets: readonly Bullet[];
  pickUp: number | undefined;
  /** What happened in the last tick. */
  events: readonly RoundEvent[];
}

/** A round in the middle of a tick. */
export interface Draft extends Round {
  riders: Rider[];
  bullets: Bullet[];
  events: RoundEvent[];
  /** The walls, to be changed. */
  ownWalls: () => Uint8Array;
}

export function clearJetwall(round: Draft, cell: number): void {
  const wall = at(round.walls, cell);
  if (!isJetwall(wall)) return;
  at(round.riders, seatOf(wall)).wallLength--;
  round.ownWalls()[cell] = free;
}

export function hasCycleOn({ riders }: Round, cell: number): boolean {
  return riders.some((rider) => !rider.isOut && rider.cell === cell);
}

export function startRound(setup: CyclesSetup, number: number): Round {
  const [width, height] = sizes[setup.size];
  const walls = obstaclesOf(setup);
  const starts = startsOf(setup);
  const taken = takenSeats(setup.seats);
  const riders = setup.seats.map((kind, seat): Rider => {
    const isThere = kind !== "nobody";
    // No three starts are equally good, so three riders rotate through them from round to round.
    const { cell, heading } = at(
      starts,
      isThere && taken.length === 3 ? at(taken, (taken.indexOf(seat) + number) % 3) : seat,
    );
    if (isThere) walls[cell] = jetwall(seat, heading);
    return {
      cell,
      heading,
      turns: [],
      progress: 0,
      isBoosting: false,
      hasBoosted: false,
      fuel: isArmed(setup) ? fuel.start : 0,
      wallLength: 1,
      isOut: !isThere,
      hasStabilisers: setup.stabilised?.some((each) => each === seat) ?? false,
      hasShield: false,
      ghostTicks: 0,
      feats: noFeats,
    };
  });
  const round = {
    rulesVersion: setup.rulesVersion,
    width,
    height,
    isArmed: isArmed(setup),
    isFrenzy: modeRules[setup.mode].isFrenzy,
    gifts: [],
    ticksPerCell: speeds[setup.speed],
    seed: `${setup.seed}:${number}`,
    tick: 0,
    walls,
    riders,
    bullets: [],
    pickUp: undefined,
    events: [],
  };
  return { ...round, pickUp: placePickUp(round) };
}

/** A random free cell, or none on a full board. */
export function placePickUp(round: Round): number | undefined {
  if (!round.isArmed) return undefined;
  const { walls, seed, tick } = round;
  let count = 0;
  for (const wall of walls) if (wall === free) count++;
  if (count === 0) return undefined;
  let cell = walls.indexOf(free);
  for (let skip = new Random(`cycles:${seed}:${tick}`).below(count); skip > 0; skip--)
    cell = walls.indexOf(free, cell + 1);
  return cell;
}

/** Cells of progress in a tick, times the ticks to a cell. */
export function paceOf({ isBoosting, fuel: left }: Rider): number {
  return isBoosting && left >= fuel.perBoostedCell ? 2 : 1;
}

export function stepsNextTick(round: Round, rider: Rider): boolean {
  return !rider.isOut && rider.progress + paceOf(rider) >= round.ticksPerCell;
}

/** The winner's seat, "draw", or undefined while two or more still ride. */
export function outcomeOf({ riders }: Round): number | "draw" | undefined {
  const first = riders.findIndex(({ isOut }) => !isOut);
  if (first < 0) return "draw";
  return first === riders.findLastIndex(({ isOut }) => !isOut) ? first : undefined;
}
