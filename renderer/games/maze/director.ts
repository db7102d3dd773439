import { i18n } from "@lingui/core";
import { effect, signal } from "@preact/signals";
import type { Attempt } from "../../engine/attempts/attempt";
import { settings } from "../../engine/players/settings";
import { type Direction, directionNamed } from "../../engine/rules/direction";
import type { Clock } from "../../engine/time/clock";
import { Timers } from "../../engine/time/timers";
import type { TiltSteering } from "../../input/tilt/steering";
import { isTilting } from "../../ui/tilt/use-tilt";
import { isTallWindow } from "../../ui/window-state";
import { describeHint, describeMove, describeWays } from "./narration";
import { type Hint, type MazeState, starsFor } from "./rules/game";
import type { MazeSetup } from "./rules/setup";
import type { MazeScene } from "./view/scene";
import type { sounds } from "./view/sounds";

const blinkEveryMs = 3800;
/** What each waiting move adds to the speed of a slide, as a multiple of the normal speed. */
const hurryPerMove = 1.5;

export interface MazeServices {
  scene: Pick<
    MazeScene,
    "view" | "isSliding" | "slide" | "showAtRest" | "bump" | "point" | "blink" | "lean" | "runAt"
  >;
  sounds: Pick<typeof sounds, "undo" | "hint">;
  steering: Pick<TiltSteering, "stance" | "lean" | "held" | "recentre" | "yieldToHand">;
  clock: Clock;
  /** Undefined if no answer can be had. */
  hint: (moves: readonly Direction[]) => Promise<Hint | undefined>;
  /** Begins a new attempt at the same level. */
  retry: () => void;
}

export class MazeDirector {
  /** What just happened, for the status line. */
  readonly news = signal("");
  /** What the player has asked for, and so is shown as well as spoken. */
  readonly note = signal<{ kind: "hint" | "description"; text: string } | undefined>(undefined);
  readonly isSliding = signal(false);
  /** Whether a lesson covers the board. Any press ends the lessons, and a direction does nothing more. */
  readonly isTeaching = signal(false);
  /** Presses made during a slide, as directions on the board. */
  private readonly waiting = signal<readonly Direction[]>([]);
  /** A tilt made during a slide, as seen on screen. */
  private waitingTilt: Direction | undefined;

  private isRunning = false;

  constructor(
    readonly attempt: Attempt<MazeSetup, MazeState, Direction>,
    private readonly services: MazeServices,
  ) {}

  get stars(): number {
    const { state, setup, hinted } = this.attempt;
    return starsFor(state.movesUsed, setup.par ?? 0, hinted);
  }

  run(): () => void {
    this.isRunning = true;
    const stops = [
      () => (this.isRunning = false),
      () => this.catchUp(),
      this.attempt.paused.subscribe((paused) => paused && this.dropWaiting()),
      // Directions in a hint or a description no longer hold once the board has turned.
      isTallWindow.subscribe(() => this.tell("")),
      effect(() =>
        this.services.scene.runAt(settings.value.gameSpeed * (1 + hurryPerMove * this.waiting.value.length)),
      ),
      effect(() => {
        const { stance, lean } = this.services.steering;
        this.services.scene.lean(stance.value === "aside" ? 0 : lean.value.right);
      }),
      effect(() => {
        const timers = new Timers(this.services.clock);
        const blinkLater = (): void =>
          timers.after(blinkEveryMs, () => {
            this.services.scene.blink();
            blinkLater();
          });
        if (!this.attempt.paused.value) blinkLater();

        return () => timers.cancel();
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }

  press(action: string): void {
    const direction = directionNamed(action);
    if (direction !== undefined) return this.steer(direction);
    this.isTeaching.value = false;
    if (this.catchUp()) this.jump("");
    if (action === "undo" && this.attempt.undo()) this.jump(i18n.t("Undone."));
    else if (action === "redo") this.redo();
    else if (action === "restart") this.restart();
    else if (action === "hint") void this.hint();
    else if (action === "describe")
      this.tell(describeWays(this.attempt.state, this.services.scene.view), "description");
    else if (action === "recentre") this.recentre();
  }

  /** Takes a direction as seen on screen. */
  readonly steer = (direction: Direction, isTilt = false): void => {
    if (this.attempt.paused.value || this.attempt.state.outcome !== "playing") return;
    if (!isTilt) this.services.steering.yieldToHand();
    if (this.isTeaching.value) return void (this.isTeaching.value = false);
    this.attempt.note(isTilt ? "tilt" : "hand");
    const onBoard = this.services.scene.view.toBoard(direction);
    if (!this.isSliding.value) this.move(onBoard);
    else if (isTilt) this.waitingTilt = direction;
    else this.waiting.value = [...this.waiting.value, onBoard];
  };

  private move(direction: Direction): void {
    const { scene } = this.services;
    if (this.attempt.play(direction)) return this.slide();
    this.tell(i18n.t("That way is blocked."));
    scene.bump(scene.view.toScreen(direction));
  }

  /** Plays the waiting moves unseen, so that what comes next follows them. Returns whether there were any. */
  private catchUp(): boolean {
    const moves = this.waiting.peek();
    this.waiting.value = [];
    for (const direction of moves) this.attempt.play(direction);
    return moves.length > 0;
  }

  /** After an ending, starts a new attempt. Before one, undoes every move of this attempt. */
  restart(): void {
    if (this.attempt.outcome) return this.services.retry();
    this.attempt.rewind();
    this.jump(i18n.t("Back at the start."));
  }

  private recentre(): void {
    this.services.steering.recentre();
    this.news.value = isTilting() ? i18n.t("This pose is now level.") : i18n.t("Tilt is not in use.");
  }

  private redo(): void {
    if (this.attempt.redo()) this.slide();
  }

  private slide(): void {
    const { puzzle, move } = this.attempt.state;
    this.tell(move ? describeMove(puzzle, move, this.services.scene.view) : "");
    this.services.scene.slide();
    this.isSliding.value = this.services.scene.isSliding;
  }

  /** The scene calls this when a slide has ended. */
  arrive(): void {
    this.isSliding.value = false;
    while (!this.isSliding.value) {
      const [next, ...rest] = this.attempt.outcome ? [] : this.waiting.value;
      this.waiting.value = rest;
      if (next === undefined) break;
      this.move(next);
    }
    const tilt = this.waitingTilt;
    this.waitingTilt = undefined;
    if (tilt !== undefined && tilt === this.services.steering.held) this.steer(tilt, true);
  }

  private tell(text: string, kind?: "hint" | "description"): void {
    this.news.value = text;
    this.note.value = kind && { kind, text };
  }

  private dropWaiting(): void {
    this.waiting.value = [];
    this.waitingTilt = undefined;
  }

  private jump(news: string): void {
    this.dropWaiting();
    this.isSliding.value = false;
    this.tell(news);
    this.services.scene.showAtRest();
    this.services.sounds.undo();
  }

  private async hint(): Promise<void> {
    const { state, log } = this.attempt;
    if (state.outcome === "solved") return;
    const hint = await this.services.hint(log.moves);
    // The player may have moved, or left, in the meantime.
    if (!hint || state !== this.attempt.state || !this.isRunning) return;
    if (hint.kind === "move" || hint.kind === "undo") this.attempt.markHinted();
    this.tell(describeHint(hint, this.services.scene.view), "hint");
    if (hint.kind === "move") this.services.scene.point(hint.direction);
    this.services.sounds.hint();
  }
}
