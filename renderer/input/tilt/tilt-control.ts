import { signal } from "@preact/signals";
import { screenOrientation } from "../../engine/system/screen-orientation";
import { calibrated, type Calibration } from "./calibration";
import { apart, type Downhill, level, type NeutralStart, sizeOf, type Tilt, tiltOnScreen } from "./downhill";
import { calibrationNow } from "./pose";
import { sensorState, watchSensor } from "./sensor";
import { ClearTip, FirstTip, type Tip, type TipWatcher } from "./tip-watchers";

/** Long enough to get from one level to the next. Whoever has been through a menu has changed their grip. */
const neutralLastsMs = 10_000;
const heldAwayMs = 3000;
const tickMs = 16;

/** Shared by every screen, since a new level or a retry often begins with the device still tipped. */
let known: { neutral: Tilt; screenAngle: number; lastUsedMs: number } | undefined;

/** Tilt steers, or waits for any tip, or leaves the game to keys and fingers until a clear one. */
export type Stance = "steering" | "expected" | "aside";

/** Follows the sensor for one screen. Poses are kept as the sensor gives them, so a calibration leaves neutral alone. */
export abstract class TiltControl {
  readonly stance = signal<Stance>("steering");
  /** The tilt away from neutral, as the player sees it. */
  readonly lean = signal(level);
  readonly isTooSteep = signal(false);
  /** Whether the device has been far from neutral for so long that neutral may be wrong. */
  readonly isHeldAway = signal(false);
  /** Whether a tip is expected, but the device must first be level and at rest. */
  readonly isWaitingForLevel = signal(false);
  /** Whether the device has not been tipped yet, and stands as a laptop's screen does. */
  readonly mayBeLaptop = signal(false);
  /** Asked when a tip would make tilt steer. Returns whether it may. */
  onTakeOver: (from: Stance) => boolean = () => true;
  private watcher: TipWatcher | undefined;
  private downhill: Downhill | undefined;
  private screenAngle: number | undefined;
  private hasRead = false;
  private awayTimer: ReturnType<typeof setTimeout> | undefined;
  private watchTimer: ReturnType<typeof setTimeout> | undefined;

  /** The tilt that the spirit level's ring stands for, in degrees. */
  abstract get ringDegrees(): number;
  /** The least tip that counts, in degrees. */
  protected abstract get leastDegrees(): number;

  /** Starts to steer at this pose. */
  protected abstract begin(pose: Tilt, neutral: NeutralStart): void;
  protected abstract follow(pose: Tilt): void;
  protected abstract end(): void;
  /** Plays the expected tip with which steering began. */
  protected playFirst?(lean: Tilt): void;

  /** Returns the function that stops it. */
  start(): () => void {
    this.hasRead = false;
    const onTurn = (): void => this.read(this.downhill);
    const stopSensor = watchSensor((downhill) => {
      this.read(downhill);
      // A device wakes from sleep in another pose.
      if (sensorState.peek().kind === "searching") known = undefined;
    });
    screenOrientation().addEventListener("change", onTurn);
    return () => {
      stopSensor();
      screenOrientation().removeEventListener("change", onTurn);
      this.read(undefined);
    };
  }

  /** Takes the present pose as neutral. */
  readonly recentre = (): void => {
    known = undefined;
    this.restart("first");
  };

  /** Takes neutral again, once the device is at rest. */
  regrip(): void {
    known = undefined;
    this.restart("at-rest");
  }

  take(stance: Stance): void {
    this.stance.value = stance;
    this.touchNeutral();
    this.restart("first");
  }

  /** A key, a stick or a finger is steering. */
  yieldToHand(): void {
    if (this.stance.peek() !== "aside") this.take("aside");
    if (this.watcher instanceof ClearTip) this.watcher.noteHand(performance.now());
  }

  get knownNeutral(): Tilt | undefined {
    const isFresh = known && performance.now() - known.lastUsedMs < neutralLastsMs;
    return isFresh && known?.screenAngle === screenOrientation().angle ? known.neutral : undefined;
  }

  protected get calibration(): Calibration {
    return calibrationNow();
  }

  protected keepNeutral(neutral: Tilt): void {
    known = { neutral, screenAngle: screenOrientation().angle, lastUsedMs: performance.now() };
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

  /** A sensor at rest sends nothing, so neutral counts as used until now, not until the last reading. */
  private touchNeutral(): void {
    if (known && this.screenAngle !== undefined) known.lastUsedMs = performance.now();
  }

  private read(downhill: Downhill | undefined): void {
    const { angle } = screenOrientation();
    const { screenAngle: before, hasRead } = this;
    this.hasRead ||= downhill !== undefined;
    this.touchNeutral();
    this.downhill = downhill;
    this.screenAngle = downhill && angle;
    // After a sleep or a turn of the screen, the device is still moving.
    if (!downhill || before !== angle) return this.restart(hasRead ? "at-rest" : "first");
    const pose = tiltOnScreen(downhill, angle);
    if (this.watcher) this.watch(this.watcher, this.watcher.read(pose, performance.now()));
    else this.follow(pose);
  }

  private restart(unlessKnown: NeutralStart): void {
    this.end();
    clearTimeout(this.watchTimer);
    this.watcher = undefined;
    this.show(level, false);
    this.isTooSteep.value = this.isWaitingForLevel.value = this.mayBeLaptop.value = false;
    if (!this.downhill) return;
    const [pose, nowMs] = [tiltOnScreen(this.downhill, screenOrientation().angle), performance.now()];
    const stance = this.stance.peek();
    if (stance === "steering") return this.begin(pose, this.knownNeutral ?? unlessKnown);
    this.watcher =
      stance === "aside"
        ? new ClearTip(pose, nowMs)
        : new FirstTip(pose, nowMs, this.leastDegrees, this.knownNeutral);
    this.watch(this.watcher, this.watcher.advance(nowMs));
  }

  private watch(watcher: TipWatcher, tip: Tip | undefined): void {
    clearTimeout(this.watchTimer);
    if (tip) return this.takeOver(tip);
    const isWaiting = watcher instanceof FirstTip && !watcher.hasBeenLevel;
    if (watcher instanceof FirstTip && watcher.neutral) this.keepNeutral(watcher.neutral);
    this.show(watcher.lean, isWaiting);
    this.isWaitingForLevel.value = isWaiting;
    this.mayBeLaptop.value = watcher.mayBeLaptop;
    if (!watcher.isSettled)
      this.watchTimer = setTimeout(() => this.watch(watcher, watcher.advance(performance.now())), tickMs);
  }

  private takeOver({ neutral, lean }: Tip): void {
    const from = this.stance.peek();
    this.keepNeutral(neutral);
    if (!this.onTakeOver(from)) return this.restart("first");
    this.take("steering");
    if (from === "expected") this.playFirst?.(lean);
  }
}
