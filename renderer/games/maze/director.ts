import { effect, signal, untracked } from "@preact/signals";
import { type Direction, directionNamed } from "../../engine/direction";
import { at } from "../../engine/lists";
import { settings } from "../../engine/settings";
import { openMenu } from "../../input/menu-focus";
import { TiltSteering } from "../../input/tilt/steering";
import { isTallWindow } from "../../ui/appearance";
import type { Director } from "../../ui/game/game-frame";
import { starsFor } from "./rules/game";
import { describeHint, describeSlide, describeWays } from "./narration";
import { mazeSaves, recordSolved } from "./saves";
import type { MazeSession } from "./session";
import { inWorker } from "./thinker";
import { MazeScene } from "./view/scene";
import { sounds } from "./view/sounds";

const blinkEveryMs = 3800;

export class MazeDirector implements Director {
  readonly scene: MazeScene;
  readonly paused = signal(false);
  readonly steering = new TiltSteering((direction) => this.tilt(direction));
  /** What just happened, for the status line. */
  readonly news = signal("");
  /** A hint or a description, which is too long for the status line alone. */
  readonly note = signal("");
  readonly isSliding = signal(false);
  private waiting: { direction: Direction; isTilt: boolean } | undefined;

  constructor(readonly session: MazeSession) {
    this.scene = new MazeScene(session.setup, session.log.states, () => this.arrive());
  }

  get stars(): number {
    const { state, setup, hinted } = this.session;
    return starsFor(state.movesUsed, setup.par ?? 0, hinted);
  }

  run(): () => void {
    const stops = [
      // Directions in a hint or a description no longer hold once the board has turned.
      isTallWindow.subscribe(() => (this.note.value = this.news.value = "")),
      effect(() => void (this.scene.timeScale = settings.value.gameSpeed)),
      effect(() => this.scene.lean(settings.value.tilt === "on" ? this.steering.lean.value.right : 0)),
      effect(() => {
        const timer = this.paused.value ? undefined : setInterval(() => this.scene.blink(), blinkEveryMs);
        // The device is often put down during a pause.
        untracked(this.steering.recentre);
        return () => clearInterval(timer);
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }

  press(action: string): void {
    const direction = directionNamed(action);
    if (direction !== undefined) this.steer(direction);
    else if (action === "undo" && this.session.undo()) this.jump("Undone.");
    else if (action === "redo") this.redo();
    else if (action === "restart") this.restart();
    else if (action === "hint") void this.hint();
    else if (action === "describe")
      this.note.value = this.news.value = describeWays(this.session.state, this.scene.view);
    else if (action === "recentre") this.recentre();
  }

  /** Takes a direction as seen on screen. */
  readonly steer = (direction: Direction, isTilt = false): void => {
    if (this.paused.value || this.session.state.outcome !== "playing") return;
    if (this.isSliding.value) {
      if (!this.waiting || this.waiting.isTilt) this.waiting = { direction, isTilt };
    } else if (this.session.play(this.scene.view.toBoard(direction))) {
      this.slide();
    } else {
      this.news.value = "That way is blocked.";
      this.scene.bump(direction);
    }
  };

  /** A solved level starts afresh, so that a hint taken earlier no longer costs the third star. */
  restart(): void {
    if (this.session.state.outcome === "solved")
      return mazeSaves.begin(this.session.setup, this.session.slot);
    this.session.rewind();
    this.steering.recentre();
    this.jump("Back at the start.");
  }

  private tilt(direction: Direction): void {
    if (settings.value.tilt === "on" && !openMenu()) this.steer(direction, true);
  }

  private recentre(): void {
    this.steering.recentre();
    this.news.value = "This pose is now level.";
  }

  private redo(): void {
    this.waiting = undefined;
    if (this.session.redo()) this.slide();
  }

  private slide(): void {
    const { state, setup, log } = this.session;
    if (state.outcome === "solved" && setup.mode === "campaign")
      recordSolved(setup.seed, this.stars, state.movesUsed);
    this.news.value = state.slide
      ? `The hedgehog ${describeSlide(state.terrain, at(log.states, log.states.length - 2), state.slide)}.`
      : "";
    this.note.value = "";
    this.scene.slide();
    this.isSliding.value = this.scene.isSliding;
  }

  private arrive(): void {
    const { waiting } = this;
    this.waiting = undefined;
    this.isSliding.value = false;
    if (waiting && (!waiting.isTilt || this.steering.held === waiting.direction))
      this.steer(waiting.direction);
  }

  private jump(news: string): void {
    this.waiting = undefined;
    this.isSliding.value = false;
    this.news.value = news;
    this.note.value = "";
    this.scene.settle();
    sounds.undo();
  }

  private async hint(): Promise<void> {
    const { state, setup, log } = this.session;
    if (state.outcome === "solved") return;
    const hint = await inWorker("hint", setup, log.moves);
    // The player may have moved, or left, in the meantime.
    if (state !== this.session.state || this.scene.root.destroyed) return;
    if (hint.kind !== "hopeless") this.session.markHinted();
    this.note.value = this.news.value = describeHint(hint, this.scene.view);
    if (hint.kind === "move") this.scene.point(hint.direction);
    sounds.hint();
  }
}
