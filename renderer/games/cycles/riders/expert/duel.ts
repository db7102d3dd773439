import { mix } from "../../../../engine/drawing/motion";
import { type Direction, directions, turned } from "../../../../engine/rules/direction";
import { blastRadius, fuel, paceOf, type Rider, type Round } from "../../rules/round";
import type { Field } from "../field";

/** Values run from -1, a sure loss, to 1, a sure win. */
const odds = {
  /** Below even, since the top rider expects to win. */
  draw: -0.3,
  /** What the fuel for a shot is worth, and twice that for the last one. */
  shot: 0.12,
  /** The chance that a shot lands although it could be dodged. */
  slowDodge: 0.25,
  /** The chance that a rival takes a shot that would finish both. */
  recklessShot: 0.6,
  /** How many times likelier a rival is to ride straight on than to take a given turn. */
  straightOn: 2,
  /** How much of a move's value is its worst case, the rest being its average. */
  caution: 0.6,
  /** What is left of a value that lies one cell further off. */
  patience: 0.8,
};
const cellsAhead = 4;
/** A victim with more moves than this before the blast can always get clear. */
const movesToDodge = 2;

export interface Tactic {
  value: number;
  fire: boolean;
}

interface Gun {
  isLoaded: boolean;
  /** How many ticks after its victim this rider enters each cell. */
  lagTicks: number;
}

/**
 * Close combat, some cells ahead: who could shoot whom, and who could crash into whom. The riders move at once, so
 * a move is valued between its worst reply and its average one. It needs no floods, and so takes little time.
 */
export class Duel {
  private readonly myGun: Gun;
  private readonly theirGun: Gun;
  private readonly shotCost: number;

  constructor(
    private readonly round: Round,
    private readonly field: Field,
    private readonly me: Rider,
    private readonly rival: Rider,
  ) {
    const ticksLeft = (rider: Rider): number =>
      Math.ceil((round.ticksPerCell - rider.progress) / paceOf(rider));
    const isLoaded = (rider: Rider): boolean => rider.fuel >= fuel.perBullet + Number(rider.isBoosting);
    const lagTicks = ticksLeft(me) - ticksLeft(rival);
    this.myGun = { isLoaded: isLoaded(me), lagTicks };
    this.theirGun = { isLoaded: isLoaded(rival), lagTicks: -lagTicks };
    this.shotCost = odds.shot * (me.fuel < 2 * fuel.perBullet ? 2 : 1);
  }

  /** Without a gun between them, riders can harm each other only within a cell or two. */
  get isOn(): boolean {
    return this.canEitherShoot || this.field.distance(this.me.cell, this.rival.cell) <= 2;
  }

  private get canEitherShoot(): boolean {
    return this.myGun.isLoaded || this.theirGun.isLoaded;
  }

  judge(way: Direction): Tactic {
    return this.tactic(
      this.me.cell,
      way,
      this.rival.cell,
      this.rival.heading,
      this.canEitherShoot ? cellsAhead : 1,
    );
  }

  private bestValue(me: number, rival: number, heading: Direction, depth: number): number {
    const { field } = this;
    if (field.exits(me) === 0) return field.exits(rival) === 0 ? odds.draw : -1;
    if (depth === 0) return 0;
    let best = -1;
    for (const way of directions) {
      if (field.isFree(field.step(me, way)))
        best = Math.max(best, this.tactic(me, way, rival, heading, depth).value);
    }
    return best * odds.patience;
  }

  /** A move against each of the rival's, once holding fire and once firing. */
  private tactic(me: number, way: Direction, rival: number, heading: Direction, depth: number): Tactic {
    const { field } = this;
    const mine = field.step(me, way);
    let [weights, heldSum, heldWorst, firedSum, firedWorst] = [0, 0, 1, 0, 1];
    for (const reply of directions) {
      const theirs = field.step(rival, reply);
      if (!field.isFree(theirs)) continue;
      let held = this.crashValue(way, reply);
      let fired = held;
      if (theirs !== mine) {
        field.walls[mine] = field.walls[theirs] = 1;
        const onward = this.bestValue(mine, theirs, reply, depth - 1);
        const danger = this.chanceToHit(this.theirGun, theirs, reply, me, mine);
        const hope = this.chanceToHit(this.myGun, mine, way, rival, theirs);
        const isReckless = danger > 0 && this.backfires(theirs, reply);
        held = isReckless
          ? Math.min(onward, mix(onward, odds.draw, danger * odds.recklessShot))
          : mix(onward, -1, danger);
        fired = this.backfires(mine, way) ? -1 : mix(held, mix(1, odds.draw, danger), hope) - this.shotCost;
        field.walls[mine] = field.walls[theirs] = 0;
      }
      const weight = reply === heading ? odds.straightOn : 1;
      weights += weight;
      heldSum += held * weight;
      firedSum += fired * weight;
      heldWorst = Math.min(heldWorst, held);
      firedWorst = Math.min(firedWorst, fired);
    }
    if (weights === 0) return { value: 1, fire: false };
    const held = mix(heldSum / weights, heldWorst, odds.caution);
    const fired = mix(firedSum / weights, firedWorst, odds.caution);
    return { value: Math.max(held, fired), fire: fired > held };
  }

  /** Whoever comes later to the same cell hits the other's side, unless they meet head-on. */
  private crashValue(way: Direction, reply: Direction): number {
    return reply === turned(way, 2) ? odds.draw : Math.sign(this.theirGun.lagTicks) || odds.draw;
  }

  private stopsBullet(cell: number): boolean {
    return !this.field.isFree(cell) || cell === this.round.pickUp;
  }

  private backfires(from: number, way: Direction): boolean {
    for (let cell = from, flown = 0; flown < blastRadius; flown++)
      if (this.stopsBullet((cell = this.field.step(cell, way)))) return true;
    return false;
  }

  /** For a shot fired on entering `from`, at a victim who is going from `before` to `after`. */
  private chanceToHit(
    { isLoaded, lagTicks }: Gun,
    from: number,
    way: Direction,
    before: number,
    after: number,
  ): number {
    if (!isLoaded) return 0;
    const { field } = this;
    const { ticksPerCell } = this.round;
    let burst = field.step(from, way);
    let ticks = lagTicks;
    for (; !this.stopsBullet(burst); burst = field.step(burst, way))
      if (++ticks >= (movesToDodge + 1) * ticksPerCell) return 0;
    const moves = Math.floor(ticks / ticksPerCell);
    if (!this.isInBlast(moves < 0 ? before : after, burst)) return 0;
    return this.canGetClear(after, burst, moves) ? odds.slowDodge : 1;
  }

  private canGetClear(cell: number, burst: number, moves: number): boolean {
    if (moves <= 0) return moves === 0 && !this.isInBlast(cell, burst);
    return directions.some((way) => {
      const next = this.field.step(cell, way);
      return this.field.isFree(next) && this.canGetClear(next, burst, moves - 1);
    });
  }

  private isInBlast(cell: number, burst: number): boolean {
    return this.field.across(cell, burst) <= blastRadius && this.field.down(cell, burst) <= blastRadius;
  }
}
