import { signal } from "@preact/signals";
import type { Attempt } from "../../engine/attempts/attempt";
import { reducedMotion, settings } from "../../engine/players/settings";
import { at, range } from "../../engine/rules/lists";
import type { Clock } from "../../engine/time/clock";
import { Timers } from "../../engine/time/timers";
import { type ModeLook, modeLooks } from "./modes";
import type { Pad, Step } from "./rules/challenges";
import {
  isAdding,
  isOver,
  type SimonMove,
  type SimonSetup,
  type SimonState,
  stepsOfPads,
} from "./rules/game";
import { modeRules } from "./rules/modes";
import {
  doublePressMs,
  type Light,
  lightsOf,
  playbackOf,
  redFlashDelayMs,
  redFlashMs,
  restartGuardMs,
  rightPad,
  slipMs,
  tune,
} from "./rules/timing";
import { options } from "./saves";
import type { SimonScene } from "./view/scene";
import type { sounds } from "./view/sounds";

/** Tones are handed to the audio clock this long before the first light, when the device is surely awake. */
const scheduleAheadMs = 80;
const refusalMs = 450;
export const milestones = [5, 10, 15, 20];

export interface SimonServices {
  scene: Pick<SimonScene, "setLit" | "celebrate" | "arrange" | "ripple" | "showProgress">;
  sounds: typeof sounds;
  clock: Clock;
  startAgain: () => void;
  /** The best level before this game, where this game can beat it. */
  best?: number;
  isNewPlayer?: boolean;
}

export class SimonDirector {
  /** Called when a key, a button or a finger presses a pad. */
  onHand?: () => void;
  readonly lit = signal<readonly Pad[]>([]);
  /** The step of the playback that is lit now. */
  readonly showing = signal<Step | undefined>(undefined);
  /** The milestone or the best that the last round reached, if any. */
  readonly feat = signal<number | "best" | undefined>(undefined);
  /** The state on screen. It lags behind the rules until the last press has gone dark. */
  readonly shown;
  /** Whether the game has been over long enough that a press is meant for a new one. */
  readonly canRestart = signal(false);
  readonly isFlashing = signal(false);
  /** Whether this round has been started again, after a pause. */
  readonly isRepeat = signal(false);
  /** The press that was just refused, numbered so that each one shows. */
  readonly refused = signal<{ pad: Pad; number: number } | undefined>(undefined);
  /** The time left for the next press, in a mode that limits it. */
  readonly secondsLeft = signal<number | undefined>(undefined);
  private readonly look: ModeLook;
  private readonly timers: Timers;
  private readonly pressLimit: Timers;
  private readonly refusal: Timers;
  private readonly dimmers: Timers[];
  private stopTones = (): void => {};
  private lastLightMs = -Infinity;
  /** From the middle of the last light, a press counts. */
  private turnOpensMs = Infinity;
  private lastPress: { pad: Pad; atMs: number } | undefined;

  constructor(
    readonly attempt: Attempt<SimonSetup, SimonState, SimonMove>,
    private readonly services: SimonServices,
  ) {
    this.look = modeLooks[attempt.setup.mode];
    this.shown = signal(attempt.state);
    this.timers = new Timers(services.clock);
    this.pressLimit = new Timers(services.clock);
    this.refusal = new Timers(services.clock);
    this.dimmers = range(6).map(() => new Timers(services.clock));
  }

  run(): () => void {
    let wasPaused = false;
    const unsubscribe = this.attempt.paused.subscribe((paused) => {
      this.silence();
      wasPaused ||= paused;
      if (paused) return;
      this.isRepeat.value = this.attempt.play("again") || (wasPaused && this.attempt.state.phase === "watch");
      this.canRestart.value = isOver(this.attempt.state);
      this.carryOn();
    });
    return () => {
      unsubscribe();
      this.silence();
    };
  }

  press(action: string): void {
    const place = this.look.padActions.findIndex((each) => each === action);
    if (place >= 0) this.onHand?.();
    if (place >= 0) this.pressPlace(place);
    else if (action === "reset" && this.look.hasResetButton) this.restart();
  }

  touchPad(pad: Pad): void {
    this.onHand?.();
    this.pressPad(pad);
  }

  pressPlace(place: number | undefined): void {
    const pad = this.shown.value.layout[place ?? -1];
    if (pad !== undefined) this.pressPad(pad);
  }

  pressPad(pad: Pad): void {
    const { attempt, lastPress } = this;
    const nowMs = this.services.clock.now();
    if (attempt.paused.value) return;
    if (nowMs >= this.turnOpensMs) {
      this.silence();
      this.move("shown");
    }
    const sinceSamePadMs = lastPress?.pad === pad ? nowMs - lastPress.atMs : Infinity;
    if (sinceSamePadMs < this.look.doubleTapMs) return;
    const isDouble = isAdding(attempt.state) && sinceSamePadMs < doublePressMs;
    if (isDouble || !this.move(pad)) return this.refuse(pad);
    this.lastPress = { pad, atMs: nowMs };
    this.isRepeat.value = false;
  }

  ready(): void {
    if (!this.attempt.play("ready")) return;
    this.silence();
    this.carryOn();
  }

  restart(): void {
    this.services.startAgain();
  }

  /** Plays a sequence for listening only, as "Last" and "Longest" do. */
  recite(pads: readonly Pad[]): void {
    this.silence();
    this.perform(lightsOf("1978", stepsOfPads(pads)), () => {});
  }

  private refuse(pad: Pad): void {
    this.refused.value = { pad, number: (this.refused.value?.number ?? 0) + 1 };
    this.refusal.cancel();
    this.refusal.after(refusalMs, () => (this.refused.value = undefined));
  }

  private move(move: SimonMove): boolean {
    const before = this.attempt.state;
    const counts = this.attempt.play(move);
    if (counts) this.answer(move, before, this.attempt.state);
    return counts;
  }

  private answer(move: SimonMove, before: SimonState, after: SimonState): void {
    this.stopWaiting();
    if (typeof move === "number") this.light({ pads: [move] }, this.look.pressMs);
    if (after.missed !== undefined) return this.showMistake(after, after.missed);
    if (typeof move === "number") {
      // Cutting the last tone short makes two quick presses of one pad sound as two. A pair sounds as a chord.
      if (before.half === undefined) this.stopTones();
      this.stopTones = this.services.sounds.tones(
        [{ pads: [move], atMs: 15, forMs: this.look.pressMs }],
        after.setup.mode,
      );
    }
    if (after.phase === "turn") return this.carryOn();
    if (before.phase === "turn") this.shown.value = { ...before, position: before.position + 1 };
    // Later than the pad's own timer, so that the page shows it dark first.
    this.timers.after(this.look.pressMs + 5, () => {
      if (after.phase === "won") return this.finish(after);
      if (after.phase === "watch" && before.phase === "turn") this.markFeat(before.sequence.length);
      this.carryOn();
    });
  }

  private markFeat(completed: number): void {
    const { setup } = this.attempt;
    const isMilestone = milestones.includes(completed) && !modeRules[setup.mode].hasHearts;
    this.feat.value = completed === this.services.best ? "best" : isMilestone ? completed : undefined;
    if (this.feat.value === undefined) return;
    const rings = milestones.indexOf(completed) + 2;
    this.services.scene.ripple(rings);
    if (this.look.hasFanfare) this.services.sounds.milestone(rings);
  }

  private carryOn(): void {
    const { state, setup } = this.attempt;
    const { pressLimitMs } = options.value;
    this.shown.value = state;
    this.services.scene.arrange(state.layout);
    this.services.scene.showProgress(state.sequence.length - 1);
    if (state.phase === "slipped") this.timers.after(slipMs, () => this.ready());
    if (state.phase === "watch")
      this.perform(playbackOf(state, this.services.isNewPlayer), () => this.move("shown"));
    if (state.phase === "turn" && modeRules[setup.mode].hasPressLimit && pressLimitMs > 0)
      this.countDown(pressLimitMs / settings.value.gameSpeed);
  }

  private countDown(leftMs: number): void {
    if (leftMs <= 0) return void this.move("timeout");
    const stepMs = leftMs % 1000 || 1000;
    this.secondsLeft.value = Math.ceil(leftMs / 1000);
    this.pressLimit.after(stepMs, () => this.countDown(leftMs - stepMs));
  }

  private stopWaiting(): void {
    this.pressLimit.cancel();
    this.secondsLeft.value = undefined;
    this.turnOpensMs = Infinity;
  }

  private perform(lights: Light[], then: () => void): void {
    const speed = settings.value.gameSpeed;
    const timed = lights.map((light) => ({ ...light, atMs: light.atMs / speed, forMs: light.forMs / speed }));
    const [first, last] = [at(timed, 0), at(timed, timed.length - 1)];
    const startMs = this.services.clock.now();
    this.services.sounds.wake(first.atMs);
    this.timers.after(first.atMs - scheduleAheadMs, () => {
      const elapsedMs = this.services.clock.now() - startMs;
      this.stopTones = this.services.sounds.tones(
        timed.map((light) => ({ ...light, atMs: Math.max(0, light.atMs - elapsedMs) })),
        this.attempt.setup.mode,
      );
    });
    for (const light of timed) {
      this.timers.after(light.atMs, () => {
        this.lastLightMs = this.services.clock.now();
        if (light === last && this.attempt.state.phase === "watch")
          this.turnOpensMs = this.lastLightMs + light.forMs / 2;
        this.showing.value = light;
        this.light(light, light.forMs, () => {
          this.showing.value = undefined;
          if (light === last) then();
        });
      });
    }
  }

  private showMistake(state: SimonState, missed: Pad): void {
    const flashInMs = redFlashDelayMs(this.services.clock.now() - this.lastLightMs);
    if (state.phase === "slipped" || this.look.losesGently) this.services.sounds.slip();
    else {
      this.services.sounds.mistake();
      this.timers.after(flashInMs, () => (this.isFlashing.value = !reducedMotion.value));
      this.timers.after(flashInMs + redFlashMs, () => (this.isFlashing.value = false));
    }
    this.timers.after(flashInMs + rightPad.afterMs, () => this.light({ pads: [missed] }, rightPad.forMs));
    if (isOver(state)) this.finish(state);
    else this.carryOn();
  }

  private finish(state: SimonState): void {
    this.shown.value = state;
    if (state.phase === "won") {
      this.services.sounds.win();
      this.services.scene.celebrate();
    }
    this.timers.after(restartGuardMs, () => (this.canRestart.value = true));
    this.timers.after(
      tune.afterMs,
      () => (this.stopTones = this.services.sounds.tune(state.sequence, state.setup.mode)),
    );
  }

  private light({ pads, isCrossed }: Step, forMs: number, then?: () => void): void {
    for (const pad of pads) {
      const dimmer = at(this.dimmers, pad);
      this.setLit(pad, true, isCrossed);
      dimmer.cancel();
      dimmer.after(forMs, () => {
        this.setLit(pad, false);
        if (pad === pads.at(-1)) then?.();
      });
    }
  }

  private setLit(pad: Pad, isLit: boolean, isCrossed = false): void {
    this.lit.value = [...this.lit.peek().filter((other) => other !== pad), ...(isLit ? [pad] : [])];
    this.services.scene.setLit(pad, isLit, isCrossed);
  }

  private silence(): void {
    for (const timers of [this.timers, ...this.dimmers]) timers.cancel();
    this.stopWaiting();
    for (const pad of this.lit.peek()) this.setLit(pad, false);
    this.showing.value = undefined;
    this.isFlashing.value = false;
    this.stopTones();
  }
}
