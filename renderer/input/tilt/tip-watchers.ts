import { apart, approach, level, sizeOf, steepestDegrees, steepnessOf, type Tilt } from "./downhill";
import { Stillness } from "./stillness";

/** A tip stops within this. A device that goes further is being picked up or put down. */
const widestDegrees = 27;
const levelDegrees = 3;
/** Up to here the device may be lying on a table. */
const flatDegrees = 12;
/** From here up the screen may be a laptop's, which a lap rocks by a few degrees. */
const laptop = { fromDegrees: 55, leastTipDegrees: 7.5 };
const stopMs = 220;
const restMs = 450;
const hesitationMs = 700;

export interface Tip {
  neutral: Tilt;
  lean: Tilt;
}

/** Watches a device that does not steer yet, for the sign that its player wants it to. */
export abstract class TipWatcher {
  /** Undefined until the device has been at rest. */
  neutral: Tilt | undefined;
  protected readonly stillness: Stillness;

  constructor(first: Tilt, nowMs: number) {
    this.stillness = new Stillness(first, nowMs);
  }

  get lean(): Tilt {
    return this.neutral ? apart(this.stillness.pose, this.neutral) : level;
  }

  get mayBeLaptop(): boolean {
    return steepnessOf(this.neutral ?? this.stillness.pose) > laptop.fromDegrees;
  }

  /** Whether nothing will change without a new reading. Until then, keep calling `advance`. */
  get isSettled(): boolean {
    const { forMs, pose, reading } = this.stillness;
    return forMs > 2 * restMs && sizeOf(apart(pose, reading)) < 0.05;
  }

  /** A sensor at rest sends nothing, so each reading applies until the next. */
  read(reading: Tilt, nowMs: number): Tip | undefined {
    const tip = this.advance(nowMs);
    this.stillness.reading = reading;
    return tip;
  }

  abstract advance(nowMs: number): Tip | undefined;
}

/** Where tilt is expected: any tip that stops within reach of neutral. Picking the device up only moves neutral. */
export class FirstTip extends TipWatcher {
  /** A level often ends with the device tipped, and that tip must not begin the next. */
  hasBeenLevel = false;
  private furthest = 0;
  private peak = level;
  private leftAtMs = 0;

  constructor(
    first: Tilt,
    nowMs: number,
    private readonly leastDegrees: number,
    known?: Tilt,
  ) {
    super(first, nowMs);
    this.neutral = known;
  }

  advance(nowMs: number): Tip | undefined {
    const deltaMs = this.stillness.advance(nowMs);
    const { pose, reading, forMs } = this.stillness;
    const { neutral, lean } = this;
    if (!neutral) return this.restAfter(stopMs);
    if (steepnessOf(neutral) > steepestDegrees || this.furthest > widestDegrees)
      return this.restAfter(restMs);

    const degrees = sizeOf(lean);
    this.hasBeenLevel ||= sizeOf(apart(reading, neutral)) < levelDegrees && degrees < this.leastDegrees;
    if (this.furthest < levelDegrees) this.leftAtMs = nowMs;
    if (degrees > this.furthest) [this.furthest, this.peak] = [degrees, lean];
    if (!this.hasBeenLevel) this.peak = level;
    const least = Math.max(this.leastDegrees, this.mayBeLaptop ? laptop.leastTipDegrees : 0);
    // Putting a device down does not begin sideways, so there is no need to see where this tip stops.
    const isInHand = steepnessOf(neutral) > flatDegrees && !this.mayBeLaptop;
    const isSideways = Math.abs(lean.right) >= Math.max(least, 4 * Math.abs(lean.down));
    if (this.hasBeenLevel && isInHand && isSideways) return { neutral, lean };
    // A device that is picked up or put down may hesitate on the way.
    const mayBeOnItsWay = degrees > 8 && (isInHand ? lean.down < -4 : lean.down > 4);
    if (forMs < (mayBeOnItsWay ? hesitationMs : stopMs)) return undefined;

    if (degrees >= levelDegrees) {
      if (!this.hasBeenLevel) return undefined;
      if (degrees >= least) return { neutral, lean };
    }
    // A flick is back at neutral before it stops.
    const isFlick = sizeOf(this.peak) >= 1.5 * least && nowMs - this.leftAtMs < 2500;
    if (isFlick && degrees < levelDegrees) return { neutral, lean: this.peak };
    [this.furthest, this.peak] = [0, level];
    this.neutral = approach(neutral, pose, deltaMs, 3000);
    return undefined;
  }

  private restAfter(durationMs: number): undefined {
    this.hasBeenLevel = this.stillness.forMs >= durationMs;
    if (!this.hasBeenLevel) return;
    this.neutral = this.stillness.pose;
    [this.furthest, this.peak] = [0, level];
  }
}

const clear = { leastDegrees: 10, reachedInMs: 1500, backInMs: 4000, afterHandMs: 1500 };

/** All that the device has done since it last rested in one pose. */
interface Trip {
  from: Tilt;
  leftAtMs: number;
  reach: Tilt;
  peak: Tilt;
}

/**
 * Where tilt is not expected: only a brisk tip along one axis, from rest. A sideways tip may be held. One towards or
 * away from the player looks like a change of grip until it comes back, and so does any tip of a laptop.
 */
export class ClearTip extends TipWatcher {
  /** The latest first. A tip that is held is a rest too, so its way back belongs to the trip before. */
  private trips: Trip[] = [];
  private deafUntilMs = 0;

  /** Whatever moves the device while a key or a finger steers is not a tip. */
  noteHand(nowMs: number): void {
    this.deafUntilMs = nowMs + clear.afterHandMs;
  }

  advance(nowMs: number): Tip | undefined {
    this.stillness.advance(nowMs);
    const { pose, forMs } = this.stillness;
    if (nowMs < this.deafUntilMs) this.trips = [];
    for (const trip of this.trips) {
      const lean = apart(pose, trip.from);
      if (sizeOf(lean) > sizeOf(trip.peak)) trip.peak = lean;
      trip.reach = {
        right: Math.max(trip.reach.right, Math.abs(lean.right)),
        down: Math.max(trip.reach.down, Math.abs(lean.down)),
      };
      if (forMs >= stopMs && isClear(trip, lean, nowMs)) return { neutral: trip.from, lean: trip.peak };
    }
    if (forMs >= (this.neutral ? restMs : stopMs)) {
      const earlier = this.trips.find(({ from }) => sizeOf(apart(pose, from)) > levelDegrees);
      this.neutral = pose;
      this.trips = [
        { from: pose, leftAtMs: nowMs, reach: level, peak: level },
        ...(earlier ? [earlier] : []),
      ];
    }
    return undefined;
  }
}

function isClear({ from, leftAtMs, reach }: Trip, lean: Tilt, nowMs: number): boolean {
  const [along, aside] = [steepnessOf(reach), Math.min(reach.right, reach.down)];
  if (along < clear.leastDegrees || along > widestDegrees || aside > 0.4 * along) return false;
  if (steepnessOf(from) > steepestDegrees - 3) return false;
  if (sizeOf(lean) < levelDegrees) return nowMs - leftAtMs < clear.backInMs;
  const isHeldSideways =
    Math.abs(lean.right) >= clear.leastDegrees && steepnessOf(from) <= laptop.fromDegrees;
  return isHeldSideways && nowMs - leftAtMs < clear.reachedInMs;
}
