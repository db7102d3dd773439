import { signal } from "@preact/signals";
import { play, wakeAudio } from "../../engine/audio";
import { at } from "../../engine/lists";
import { reducedMotion, settings } from "../../engine/settings";
import { Timers } from "../../engine/timers";
import type { Director } from "../../ui/game/game-frame";
import { playAnother } from "../../ui/game/playing";
import { padActions } from "./controls";
import { isOver, type Pad, type SimonMove, type SimonState } from "./rules/game";
import {
  type Light,
  lightsOf,
  playbackOf,
  pressMs,
  redFlashDelayMs,
  redFlashMs,
  restartGuardMs,
  rightPad,
} from "./rules/timing";
import { options } from "./saves";
import type { SimonSession } from "./session";
import { SimonScene } from "./view/scene";
import { sounds, toneOf } from "./view/sounds";

/** Tones are handed to the audio clock this long before the first light, when the device is surely awake. */
const scheduleAheadMs = 80;

export class SimonDirector implements Director {
  readonly scene: SimonScene;
  readonly paused = signal(false);
  readonly lit = signal<readonly Pad[]>([]);
  /** The state as it is told to the player, which waits for the last press to go dark. */
  readonly shown;
  /** Whether the game has been over long enough that a press is meant for a new one. */
  readonly canRestart = signal(false);
  readonly isFlashing = signal(false);
  private readonly timers = new Timers();
  private readonly pressLimit = new Timers();
  private readonly dimmers = [0, 1, 2, 3].map(() => new Timers());
  private stopTones = (): void => {};
  private lastLightMs = -Infinity;

  constructor(readonly session: SimonSession) {
    this.shown = signal(session.state);
    this.scene = new SimonScene(session.setup.mode);
  }

  run(): () => void {
    const stopFollowing = this.paused.subscribe((paused) => {
      this.silence();
      if (paused) return;
      this.session.play("again");
      this.canRestart.value = isOver(this.session.state);
      this.carryOn();
    });
    return () => {
      stopFollowing();
      this.silence();
    };
  }

  press(action: string): void {
    const { mode } = this.session.setup;
    const pad = (padActions(mode) as string[]).indexOf(action);
    if (pad >= 0) this.pressPad(pad as Pad);
    else if (action === "reset" && mode === "board") this.restart();
  }

  pressPad(pad: Pad): void {
    if (!this.paused.value) this.move(pad);
  }

  ready(): void {
    if (!this.session.play("ready")) return;
    this.silence();
    this.carryOn();
  }

  restart(): void {
    playAnother(this.session);
  }

  /** Plays a sequence for listening only, as "Last" and "Longest" do. */
  recite(pads: readonly Pad[]): void {
    this.silence();
    this.perform(lightsOf("1978", pads), () => {});
  }

  private move(move: SimonMove): void {
    const before = this.session.state;
    if (!this.session.play(move)) return;
    const after = this.session.state;
    this.pressLimit.cancel();
    if (typeof move === "number") this.light(move, pressMs);
    if (after.missed !== undefined) return this.showMistake(after, after.missed);

    // Cutting the last tone short makes two quick presses of one pad sound as two.
    if (typeof move === "number") {
      this.stopTones();
      this.stopTones = play({ ...toneOf(move, pressMs), delayMs: 15 });
    }
    if (after.phase === "turn") return this.carryOn();
    if (before.phase === "turn") this.shown.value = { ...before, position: before.position + 1 };
    // Later than the pad's own timer, so that the page shows it dark first.
    this.timers.after(pressMs + 5, () => (after.phase === "won" ? this.finish(after) : this.carryOn()));
  }

  private carryOn(): void {
    const { state, setup } = this.session;
    const { pressLimitMs } = options.value;
    this.shown.value = state;
    if (state.phase === "watch") this.perform(playbackOf(state), () => this.move("shown"));
    if (state.phase === "turn" && setup.mode === "1978" && pressLimitMs > 0) {
      this.pressLimit.after(pressLimitMs / settings.value.gameSpeed, () => this.move("timeout"));
    }
  }

  private perform(lights: Light[], then: () => void): void {
    const speed = settings.value.gameSpeed;
    const timed = lights.map(({ pad, atMs, forMs }) => ({ pad, atMs: atMs / speed, forMs: forMs / speed }));
    const [first, last] = [at(timed, 0), at(timed, timed.length - 1)];
    const startMs = performance.now();
    wakeAudio(first.atMs);
    this.timers.after(first.atMs - scheduleAheadMs, () => {
      const elapsedMs = performance.now() - startMs;
      this.stopTones = play(
        ...timed.map(({ pad, atMs, forMs }) => ({
          ...toneOf(pad, forMs),
          delayMs: Math.max(0, atMs - elapsedMs),
        })),
      );
    });
    for (const light of timed) {
      this.timers.after(light.atMs, () => {
        this.lastLightMs = performance.now();
        this.light(light.pad, light.forMs, light === last ? then : undefined);
      });
    }
  }

  private showMistake(state: SimonState, missed: Pad): void {
    const flashInMs = redFlashDelayMs(performance.now() - this.lastLightMs);
    sounds.mistake();
    this.timers.after(flashInMs, () => (this.isFlashing.value = !reducedMotion.value));
    this.timers.after(flashInMs + redFlashMs, () => (this.isFlashing.value = false));
    this.timers.after(flashInMs + rightPad.afterMs, () => this.light(missed, rightPad.forMs));
    this.shown.value = state;
    if (isOver(state)) this.finish(state);
  }

  private finish(state: SimonState): void {
    this.shown.value = state;
    if (state.phase === "won") {
      sounds.win();
      this.scene.celebrate();
    }
    this.timers.after(restartGuardMs, () => (this.canRestart.value = true));
  }

  private light(pad: Pad, forMs: number, then?: () => void): void {
    const dimmer = at(this.dimmers, pad);
    this.setLit(pad, true);
    dimmer.cancel();
    dimmer.after(forMs, () => {
      this.setLit(pad, false);
      then?.();
    });
  }

  private setLit(pad: Pad, isLit: boolean): void {
    this.lit.value = [...this.lit.peek().filter((other) => other !== pad), ...(isLit ? [pad] : [])];
    this.scene.setLit(pad, isLit);
  }

  private silence(): void {
    for (const timers of [this.timers, this.pressLimit, ...this.dimmers]) timers.cancel();
    for (const pad of this.lit.peek()) this.setLit(pad, false);
    this.isFlashing.value = false;
    this.stopTones();
  }
}
