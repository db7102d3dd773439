import { signal } from "@preact/signals";
import { calibrated, type Calibration, usualCalibration } from "./calibration";
import { apart, type Downhill, level, type NeutralStart, sizeOf, type Tilt, tiltOnScreen } from "./downhill";
import { calibrations } from "./saves";
import { watchSensor } from "./sensor";
import { isAngleReversed } from "./sources";

/** An unused neutral expires after this, since the device has probably been put down and picked up again. */
const neutralLastsMs = 120_000;
const heldAwayMs = 3000;

/** Shared by every screen, since a new level or a retry often begins with the device still tipped. */
let known: { neutral: Tilt; screenAngle: number; lastUsedMs: number } | undefined;

/** Follows the sensor for one screen. Poses are kept as the sensor gives them, so a calibration leaves neutral alone. */
export abstract class TiltControl {
  /** The tilt away from neutral, as the player sees it. */
  readonly lean = signal(level);
  readonly isTooSteep = signal(false);
  /** Whether the device has been far from neutral for so long that neutral may be wrong. */
  readonly isHeldAway = signal(false);
  private downhill: Downhill | undefined;
  private screenAngle: number | undefined;
  private awayTimer: ReturnType<typeof setTimeout> | undefined;

  /** The tilt that the spirit level's ring stands for, in degrees. */
  abstract get ringDegrees(): number;

  /** Starts afresh at this pose. */
  protected abstract begin(pose: Tilt, neutral: NeutralStart): void;
  protected abstract follow(pose: Tilt): void;
  protected abstract end(): void;

  /** Returns the function that stops it. */
  start(): () => void {
    const onTurn = (): void => this.read(this.downhill);
    const stopSensor = watchSensor((downhill) => this.read(downhill));
    screen.orientation.addEventListener("change", onTurn);
    return () => {
      stopSensor();
      screen.orientation.removeEventListener("change", onTurn);
      this.read(undefined);
    };
  }

  /** Takes the present pose as neutral. */
  readonly recentre = (): void => {
    known = this.screenAngle = undefined;
    this.read(this.downhill);
  };

  protected get calibration(): Calibration {
    const { angle } = screen.orientation;
    return calibrations.value[angle] ?? usualCalibration(angle, isAngleReversed);
  }

  protected keepNeutral(neutral: Tilt): void {
    known = { neutral, screenAngle: screen.orientation.angle, lastUsedMs: performance.now() };
  }

  protected show(lean: Tilt, isAway: boolean): void {
    const seen = calibrated(lean, this.calibration);
    if (sizeOf(apart(seen, this.lean.peek())) > 0.15) this.lean.value = seen;
    if (isAway) {
      this.awayTimer ??= setTimeout(() => (this.isHeldAway.value = true), heldAwayMs);
      return;
    }
    clearTimeout(this.awayTimer);
    this.awayTimer = undefined;
    this.isHeldAway.value = false;
  }

  private read(downhill: Downhill | undefined): void {
    const { angle } = screen.orientation;
    const before = this.screenAngle;
    this.downhill = downhill;
    this.screenAngle = downhill && angle;
    if (downhill && before === angle) return this.follow(tiltOnScreen(downhill, angle));

    // A sensor at rest sends nothing, so neutral counts as used until now, not until the last reading.
    if (known && before !== undefined) known.lastUsedMs = performance.now();
    this.end();
    this.show(level, false);
    if (!downhill) return;
    const isKnown = known?.screenAngle === angle && performance.now() - known.lastUsedMs < neutralLastsMs;
    this.begin(
      tiltOnScreen(downhill, angle),
      known && isKnown ? known.neutral : before === undefined ? "first" : "at-rest",
    );
  }
}
