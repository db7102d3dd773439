import { signal } from "@preact/signals";
import { settings } from "../../engine/players/settings";
import { type Direction, directionOf, stepX, stepY } from "../../engine/rules/direction";
import { calibrated } from "./calibration";
import type { NeutralStart, Tilt } from "./downhill";
import { alignedToTargets, type Targets, TiltGestures } from "./gestures";
import { TiltControl } from "./tilt-control";

const tickMs = 12;

/** Tilt as presses: each tip towards an edge or a corner is one. */
export class TiltSteering extends TiltControl {
  readonly isLevel = signal(false);
  private gestures: TiltGestures | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `onMove` gets the direction as the player sees it, and as the sensor gave it. */
  constructor(
    private readonly onMove: (direction: Direction, uncalibrated: Direction) => void,
    private readonly targets: Targets = "edges",
  ) {
    super();
  }

  get ringDegrees(): number {
    return settings.value.tiltThreshold;
  }

  protected get leastDegrees(): number {
    return this.ringDegrees;
  }

  get held(): Direction | undefined {
    const held = this.gestures?.held;
    return held === undefined ? undefined : this.seen(held);
  }

  protected begin(pose: Tilt, neutral: NeutralStart): void {
    this.gestures = new TiltGestures(pose, performance.now(), this.ringDegrees, {
      neutral,
      targets: this.targets,
    });
    this.report(this.gestures, undefined);
  }

  protected follow(pose: Tilt): void {
    if (!this.gestures) return;
    this.gestures.threshold = this.ringDegrees;
    this.report(this.gestures, this.gestures.read(pose, performance.now()));
  }

  protected end(): void {
    clearTimeout(this.timer);
    this.gestures = undefined;
  }

  protected override playFirst(lean: Tilt): void {
    const { right, down } = alignedToTargets(lean, this.targets);
    const move = directionOf(right, down);
    this.onMove(this.seen(move), move);
  }

  private seen(direction: Direction): Direction {
    const tip = alignedToTargets({ right: stepX[direction], down: stepY[direction] }, this.targets, -1);
    const { right, down } = alignedToTargets(calibrated(tip, this.calibration), this.targets);
    return directionOf(right, down);
  }

  private report(gestures: TiltGestures, move: Direction | undefined): void {
    if (gestures.hasNeutral) this.keepNeutral(gestures.neutral);
    this.show(gestures.lean, gestures.held !== undefined && move === undefined);
    this.isLevel.value = gestures.hasNeutral && gestures.held === undefined;
    this.isTooSteep.value = gestures.isTooSteep;
    clearTimeout(this.timer);
    if (!gestures.isSettled)
      this.timer = setTimeout(() => this.report(gestures, gestures.advance(performance.now())), tickMs);
    if (move !== undefined) this.onMove(this.seen(move), move);
  }
}
