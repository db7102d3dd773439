import { batch, effect, signal, type Signal } from "@preact/signals";
import type { Outcome } from "../results/result";
import { at, sum } from "../rules/lists";
import { MoveLog } from "../rules/move-log";
import type { Clock } from "../time/clock";
import type { SavedAttempt } from "./formats";
import type { GameRules } from "./game-rules";
import type { Purpose } from "./purpose";

/** Where an attempt is kept. */
export interface AttemptKeeper<Setup, State, Move> {
  /** Stores it, and records its outcome if it has one. Returns whether that is a new best. */
  keep(attempt: SavedAttempt<Setup, Move>, outcome: Outcome | undefined, state: State): boolean;
  /** Stores the time alone, where nothing else has changed. */
  keepTime(attempt: SavedAttempt<Setup, Move>): void;
}

/** A game being played: its moves and its time, saved after every change. */
export class Attempt<Setup, State, Move> {
  readonly paused = signal(false);
  readonly log: MoveLog<Setup, State, Move>;
  isNewBest = false;
  private readonly saved: Signal<SavedAttempt<Setup, Move>>;
  private timeMs: number;
  private runningSinceMs: number | undefined;

  constructor(
    private readonly rules: GameRules<Setup, State, Move>,
    saved: SavedAttempt<Setup, Move>,
    private readonly keeper: AttemptKeeper<Setup, State, Move>,
    private readonly clock: Clock,
  ) {
    this.log = new MoveLog(rules, saved.setup, saved.moves, saved.undone);
    this.saved = signal({ ...saved, moves: [...this.log.moves] });
    this.timeMs = saved.timeMs;
  }

  get id(): string {
    return this.saved.peek().id;
  }

  get setup(): Setup {
    return this.log.setup;
  }

  get purpose(): Purpose {
    return this.saved.peek().purpose;
  }

  /** Reading this in a component follows its changes. */
  get state(): State {
    return at(this.log.states, this.saved.value.moves.length);
  }

  get hinted(): boolean {
    return this.saved.value.hinted;
  }

  get notes(): readonly string[] {
    return this.saved.peek().notes ?? [];
  }

  get typed(): string {
    return this.saved.value.typed;
  }

  get outcome(): Outcome | undefined {
    return this.rules.outcome(this.state);
  }

  /** Time runs while the game is on screen and not paused. Returns the function that takes it off the screen. */
  show(): () => void {
    return effect(() => {
      if (this.paused.value) return undefined;
      this.runningSinceMs = this.clock.now();
      return () => this.stopTime();
    });
  }

  /** A game in real time already knows the state that its move has `reached`, and need not work it out again. */
  play(move: Move, reached?: State): boolean {
    return this.log.play(move, reached) && this.saveMoves();
  }

  /** A win is final. */
  undo(): boolean {
    return !this.outcome?.won && this.log.undo() && this.saveMoves();
  }

  redo(): boolean {
    return this.log.redo() && this.saveMoves();
  }

  /** Back to the start of the same attempt. */
  rewind(): void {
    if (this.outcome?.won) return;
    this.log.rewind();
    this.saveMoves();
  }

  markHinted(): void {
    this.save({ hinted: true });
  }

  note(how: string): void {
    const { notes } = this;
    if (!notes.includes(how)) this.save({ notes: [...notes, how] });
  }

  type(typed: string): void {
    this.save({ typed });
  }

  private stopTime(): void {
    const timeMs = this.readTime();
    this.runningSinceMs = undefined;
    this.keeper.keepTime({ ...this.saved.peek(), timeMs });
  }

  private readTime(): number {
    const { rules, runningSinceMs } = this;
    if (rules.durationMs) return Math.round(sum(this.log.moves.map(rules.durationMs)));
    if (runningSinceMs !== undefined) {
      this.runningSinceMs = this.clock.now();
      if (!this.saved.peek().isOver) this.timeMs += this.runningSinceMs - runningSinceMs;
    }
    return Math.round(this.timeMs);
  }

  private saveMoves(): true {
    const { state, moves, undone } = this.log;
    const outcome = this.rules.outcome(state);
    const hasBegun = this.saved.peek().hasBegun || (this.rules.hasBegun?.(state) ?? moves.length > 0);
    this.save(
      { moves: [...moves], undone: [...undone], typed: "", hasBegun, isOver: outcome !== undefined },
      outcome,
    );
    return true;
  }

  private save(changes: Partial<SavedAttempt<Setup, Move>>, outcome?: Outcome): void {
    const saved = { ...this.saved.peek(), ...changes, timeMs: this.readTime() };
    batch(() => {
      const isBest = this.keeper.keep(saved, outcome, this.log.state);
      if (outcome) this.isNewBest = isBest;
      this.saved.value = saved;
    });
  }
}
