import { calibrated } from "./calibration";
import { level, type NeutralStart, type Tilt } from "./downhill";
import { TiltControl } from "./tilt-control";
import { TiltFilter } from "./tilt-filter";

const tickMs = 16;

/** Tilt as an amount, for a game in which the device is a tray. */
export class TrayTilt extends TiltControl {
  readonly ringDegrees = 10;
  protected readonly leastDegrees = 3.5;
  private filter: TiltFilter | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** Whether tilt steers, but the device has yet to come to rest in a new grip. */
  get isSettling(): boolean {
    return this.filter !== undefined && !this.filter.hasNeutral && !this.filter.isTooSteep;
  }

  /** The tilt at this very moment, as the player sees it. Level unless tilt steers. */
  now(): Tilt {
    if (!this.filter) return level;
    this.filter.advance(performance.now());
    return calibrated(this.filter.lean, this.calibration);
  }

  /** Before a run, so that neither a tremor nor the tip that ended the last run starts the clock. */
  awaitFirstTip(): void {
    if (this.stance.peek() === "steering") this.take("expected");
  }

  protected begin(pose: Tilt, neutral: NeutralStart): void {
    this.filter = new TiltFilter(pose, performance.now(), neutral);
    this.report(this.filter);
  }

  protected follow(pose: Tilt): void {
    if (!this.filter) return;
    this.filter.read(pose, performance.now());
    this.report(this.filter);
  }

  protected end(): void {
    clearTimeout(this.timer);
    this.filter = undefined;
  }

  private report(filter: TiltFilter): void {
    filter.advance(performance.now());
    if (filter.hasNeutral) this.keepNeutral(filter.neutral);
    this.show(filter.lean, false);
    this.isTooSteep.value = filter.isTooSteep;
    clearTimeout(this.timer);
    if (!filter.isSettled) this.timer = setTimeout(() => this.report(filter), tickMs);
  }
}
