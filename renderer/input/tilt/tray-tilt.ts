import { calibrated } from "./calibration";
import { level, type NeutralStart, sizeOf, type Tilt } from "./downhill";
import { Leaning, levelDegrees } from "./leaning";
import { TiltControl } from "./tilt-control";

const tickMs = 16;

/** Tilt as an amount, for a game in which the device is a tray. */
export class TrayTilt extends TiltControl {
  readonly ringDegrees = 10;
  private leaning: Leaning | undefined;
  private isInRun = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** The tilt at this very moment, as the player sees it. */
  now(isInRun: boolean): Tilt {
    this.isInRun = isInRun;
    if (!this.leaning) return level;
    this.leaning.isNeutralHeld = isInRun;
    this.leaning.advance(performance.now());
    return calibrated(this.leaning.lean, this.calibration);
  }

  protected begin(pose: Tilt, neutral: NeutralStart): void {
    this.leaning = new Leaning(pose, performance.now(), neutral);
    this.leaning.isNeutralHeld = this.isInRun;
    this.report(this.leaning);
  }

  protected follow(pose: Tilt): void {
    if (!this.leaning) return;
    this.leaning.read(pose, performance.now());
    this.report(this.leaning);
  }

  protected end(): void {
    clearTimeout(this.timer);
    this.leaning = undefined;
  }

  private report(leaning: Leaning): void {
    leaning.advance(performance.now());
    if (leaning.hasNeutral) this.keepNeutral(leaning.neutral);
    this.show(leaning.lean, !this.isInRun && sizeOf(leaning.lean) > levelDegrees);
    this.isTooSteep.value = leaning.isTooSteep;
    clearTimeout(this.timer);
    if (!leaning.isSettled) this.timer = setTimeout(() => this.report(leaning), tickMs);
  }
}
