import { i18n } from "@lingui/core";
import { effect, signal, untracked } from "@preact/signals";
import { Attempt } from "../../engine/attempts/attempt";
import type { Clock } from "../../engine/clock";
import { type Direction, directionNamed } from "../../engine/direction";
import { at } from "../../engine/lists";
import { settings } from "../../engine/settings";
import { Timers } from "../../engine/timers";
import type { TiltSteering } from "../../input/tilt/steering";
import { isTallWindow } from "../../ui/window-state";
import { describeHint, describeSlide, describeWays } from "./narration";
import { type Hint, type MazeState, starsFor } from "./rules/game";
import type { MazeSetup } from "./rules/setup";
import type { MazeScene } from "./view/scene";
import type { sounds } from "./view/sounds";

const blinkEveryMs = 3800;

export interface MazeStage {
  scene: Pick<
    MazeScene,
    "view" | "isSliding" | "slide" | "settle" | "bump" | "point" | "blink" | "lean" | "runAt"
  >;
  sounds: Pick<typeof sounds, "undo" | "hint">;
  steering: Pick<TiltSteering, "lean" | "held" | "recentre">;
  clock: Clock;
  /** Undefined if no answer can be had. */
  hint: (moves: readonly Direction[]) => Promise<Hint | undefined>;
  /** Begins a new attempt at the same level. */
  retry: () => void;
}

export class MazeDirector {
  /** What just happened, for the status line. */
  readonly news = signal("");
  /** A hint or a description, which is too long for the status line alone. */
  readonly note = signal("");
  readonly isSliding = signal(false);
  private waiting: { direction: Direction; isTilt: boolean } | undefined;

  private isRunning = false;

  constructor(
    readonly attempt: Attempt<MazeSetup, MazeState, Direction>,
    private readonly stage: MazeStage,
  ) {}

  get stars(): number {
    const { state, setup, hinted } = this.attempt;
    return starsFor(state.movesUsed, setup.par ?? 0, hinted);
  }

  run(): () => void {
    this.isRunning = true;
    const stops = [
      () => (this.isRunning = false),
      // Directions in a hint or a description no longer hold once the board has turned.
      isTallWindow.subscribe(() => (this.note.value = this.news.value = "")),
      effect(() => this.stage.scene.runAt(settings.value.gameSpeed)),
      effect(() =>
        this.stage.scene.lean(settings.value.tilt === "on" ? this.stage.steering.lean.value.right : 0),
      ),
      effect(() => {
        const timers = new Timers(this.stage.clock);
        const blinkLater = (): void =>
          timers.after(blinkEveryMs, () => {
            this.stage.scene.blink();
            blinkLater();
          });
        if (!this.attempt.paused.value) blinkLater();
        // The device is often put down during a pause.
        untracked(this.stage.steering.recentre);
        return () => timers.cancel();
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }

  press(action: string): void {
    const direction = directionNamed(action);
    if (direction !== undefined) this.steer(direction);
    else if (action === "undo" && this.attempt.undo()) this.jump(i18n.t("Undone."));
    else if (action === "redo") this.redo();
    else if (action === "restart") this.restart();
    else if (action === "hint") void this.hint();
    else if (action === "describe")
      this.note.value = this.news.value = describeWays(this.attempt.state, this.stage.scene.view);
    else if (action === "recentre") this.recentre();
  }

  /** Takes a direction as seen on screen. */
  readonly steer = (direction: Direction, isTilt = false): void => {
    if (this.attempt.paused.value || this.attempt.state.outcome !== "playing") return;
    if (this.isSliding.value) {
      if (!this.waiting || this.waiting.isTilt) this.waiting = { direction, isTilt };
    } else if (this.attempt.play(this.stage.scene.view.toBoard(direction))) {
      this.slide();
    } else {
      this.news.value = i18n.t("That way is blocked.");
      this.stage.scene.bump(direction);
    }
  };

  /** After an ending it is a new attempt, and before one it is the same, with every move undone. */
  restart(): void {
    if (this.attempt.outcome) return this.stage.retry();
    this.attempt.rewind();
    this.stage.steering.recentre();
    this.jump(i18n.t("Back at the start."));
  }

  private recentre(): void {
    this.stage.steering.recentre();
    this.news.value = i18n.t("This pose is now level.");
  }

  private redo(): void {
    this.waiting = undefined;
    if (this.attempt.redo()) this.slide();
  }

  private slide(): void {
    const { state, log } = this.attempt;
    this.news.value = state.slide
      ? describeSlide(state.terrain, at(log.states, log.states.length - 2), state.slide)
      : "";
    this.note.value = "";
    this.stage.scene.slide();
    this.isSliding.value = this.stage.scene.isSliding;
  }

  /** The scene calls this when a slide has ended. */
  arrive(): void {
    const { waiting } = this;
    this.waiting = undefined;
    this.isSliding.value = false;
    if (waiting && (!waiting.isTilt || this.stage.steering.held === waiting.direction))
      this.steer(waiting.direction);
  }

  private jump(news: string): void {
    this.waiting = undefined;
    this.isSliding.value = false;
    this.news.value = news;
    this.note.value = "";
    this.stage.scene.settle();
    this.stage.sounds.undo();
  }

  private async hint(): Promise<void> {
    const { state, log } = this.attempt;
    if (state.outcome === "solved") return;
    const hint = await this.stage.hint(log.moves);
    // The player may have moved, or left, in the meantime.
    if (!hint || state !== this.attempt.state || !this.isRunning) return;
    if (hint.kind !== "hopeless") this.attempt.markHinted();
    this.note.value = this.news.value = describeHint(hint, this.stage.scene.view);
    if (hint.kind === "move") this.stage.scene.point(hint.direction);
    this.stage.sounds.hint();
  }
}
