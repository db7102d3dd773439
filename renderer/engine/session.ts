import { signal } from "@preact/signals";
import type { GameSaves, SavedGame, Seeded } from "./game-saves";
import { at } from "./lists";
import { MoveLog, type Rules } from "./move-log";
import type { Result } from "./results/records";

export interface GameRules<Setup, State, Move> extends Rules<Setup, State, Move> {
  /** Undefined while the game goes on. */
  result(state: State, setup: Setup): Result | undefined;
}

/** A longer wait between two moves is a break, not thinking time. */
const longestThinkMs = 60_000;

/** A game being played: its move log, saved after every change and counted when it ends. */
export class Session<Setup extends Seeded, State, Move> {
  readonly log: MoveLog<Setup, State, Move>;
  isNewBest = false;
  private readonly saved;
  private lastChangeMs = performance.now();

  constructor(
    private readonly rules: GameRules<Setup, State, Move>,
    readonly saves: GameSaves<Setup, Move>,
    readonly slot: string,
    game: SavedGame<Setup, Move>,
  ) {
    this.log = new MoveLog(rules, game.setup, game.moves, game.undone);
    this.saved = signal({ ...game, moves: [...this.log.moves] });
  }

  get setup(): Setup {
    return this.log.setup;
  }

  /** Reading this in a component follows its changes. */
  get state(): State {
    return at(this.log.states, this.saved.value.moves.length);
  }

  get hinted(): boolean {
    return this.saved.value.hinted;
  }

  get result(): Result | undefined {
    return this.rules.result(this.state, this.setup);
  }

  play(move: Move): boolean {
    return this.log.play(move) && this.save();
  }

  undo(): boolean {
    return this.log.undo() && this.save();
  }

  redo(): boolean {
    return this.log.redo() && this.save();
  }

  rewind(): void {
    this.log.rewind();
    this.save();
  }

  markHinted(): void {
    this.save({ hinted: true });
  }

  private save(changes: Partial<SavedGame<Setup, Move>> = {}): true {
    const before = this.saved.peek();
    const result = this.rules.result(this.log.state, this.setup);
    const nowMs = performance.now();
    const game = {
      ...before,
      ...changes,
      moves: [...this.log.moves],
      undone: [...this.log.undone],
      elapsedMs: before.elapsedMs + Math.round(Math.min(nowMs - this.lastChangeMs, longestThinkMs)),
      over: result !== undefined,
    };
    this.lastChangeMs = nowMs;
    if (result && game.counted !== "won" && (result.won || game.counted === "no")) {
      this.isNewBest = this.saves.count(this.slot, game, result);
      game.counted = result.won ? "won" : "lost";
    }
    this.saves.keep(this.slot, game);
    this.saved.value = game;
    return true;
  }
}
