import { calibrated } from "./calibration";
import { level, type NeutralStart, sizeOf, type Tilt } from "./downhill";
import { TiltControl } from "./tilt-control";
import { TiltFilter, levelDegrees } from "./tilt-filter";

const tickMs = 16;

/** Tilt as an amount, for a game in which the device is a tray. */
export class TrayTilt extends TiltControl {
  readonly ringDegrees = 10;
  private filter: TiltFilter | undefined;
  private isInRun = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** The tilt at this very moment, as the player sees it. */
  now(isInRun: boolean): Tilt {
    this.isInRun = isInRun;
    if (!this.filter) return level;
    this.filter.isNeutralHeld = isInRun;
    this.filter.advance(performance.now());
    return calibrated(this.filter.lean, this.calibration);
  }

  protected begin(pose: Tilt, neutral: NeutralStart): void {
    this.filter = new TiltFilter(pose, performance.now(), neutral);
    this.filter.isNeutralHeld = this.isInRun;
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
    this.show(filter.lean, !this.isInRun && sizeOf(filter.lean) > levelDegrees);
    this.isTooSteep.value = filter.isTooSteep;
    clearTimeout(this.timer);
    if (!filter.isSettled) this.timer = setTimeout(() => this.report(filter), tickMs);
  }
}
