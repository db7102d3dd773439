import { signal } from "@preact/signals";
import type { Direction } from "../../engine/direction";
import { settings } from "../../engine/settings";
import { calibrated, type Calibration, uncalibrated } from "./calibration";
import { type Downhill, type Tilt, tiltOnScreen } from "./downhill";
import { TiltGestures } from "./gestures";
import { calibrations } from "./saves";
import { watchSensor } from "./sensor";

const tickMs = 12;

/** Joins the sensor to the gesture detector, for one screen. */
export class TiltSteering {
  readonly lean = signal<Tilt>({ right: 0, down: 0 });
  readonly isTooSteep = signal(false);
  private downhill: Downhill | undefined;
  private frame = "";
  private gestures: TiltGestures | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly onMove: (direction: Direction) => void,
    private readonly calibrationAt = (screenAngle: number): Calibration =>
      calibrations.value[screenAngle] ?? uncalibrated,
  ) {}

  get held(): Direction | undefined {
    return this.gestures?.held;
  }

  /** Returns the function that stops it. */
  start(): () => void {
    const stopSensor = watchSensor((downhill) => this.read(downhill));
    screen.orientation.addEventListener("change", this.recentre);
    return () => {
      stopSensor();
      screen.orientation.removeEventListener("change", this.recentre);
      clearTimeout(this.timer);
      this.downhill = this.gestures = undefined;
    };
  }

  /** Takes the present pose as neutral. */
  readonly recentre = (): void => {
    this.gestures = undefined;
    if (this.downhill) this.read(this.downhill);
  };

  private read(downhill: Downhill | undefined): void {
    this.downhill = downhill;
    const { angle } = screen.orientation;
    const calibration = this.calibrationAt(angle);
    // A reading can arrive before the event that says the screen has turned.
    const frame = JSON.stringify([angle, calibration]);
    if (!downhill || frame !== this.frame) {
      clearTimeout(this.timer);
      this.gestures = undefined;
      this.frame = frame;
    }
    if (!downhill) return;
    const tilt = calibrated(tiltOnScreen(downhill, angle), calibration);
    this.gestures ??= new TiltGestures(tilt, performance.now(), settings.value.tiltThreshold);
    this.gestures.threshold = settings.value.tiltThreshold;
    this.report(this.gestures, this.gestures.read(tilt, performance.now()));
  }

  private report(gestures: TiltGestures, move: Direction | undefined): void {
    const [lean, shown] = [gestures.lean, this.lean.peek()];
    if (Math.hypot(lean.right - shown.right, lean.down - shown.down) > 0.15) this.lean.value = lean;
    this.isTooSteep.value = gestures.isTooSteep;
    clearTimeout(this.timer);
    if (!gestures.isSettled)
      this.timer = setTimeout(() => this.report(gestures, gestures.advance(performance.now())), tickMs);
    if (move !== undefined) this.onMove(move);
  }
}
