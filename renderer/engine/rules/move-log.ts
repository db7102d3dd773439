import { at } from "./lists";

export interface Rules<Setup, State, Move> {
  start(setup: Setup): State;
  /** The state after a move, or undefined if the move does not count. A state says what just happened. */
  play(state: State, move: Move): State | undefined;
}

/** A game is its set-up plus its moves. Undo, resuming and replays are all this log. */
export class MoveLog<Setup, State, Move> {
  private readonly played: Move[] = [];
  private readonly history: State[];
  private takenBack: Move[];

  constructor(
    private readonly rules: Rules<Setup, State, Move>,
    readonly setup: Setup,
    moves: readonly Move[] = [],
    undone: readonly Move[] = [],
  ) {
    this.history = [rules.start(setup)];
    for (const move of moves) this.apply(move);
    this.takenBack = [...undone];
  }

  get state(): State {
    return at(this.history, this.history.length - 1);
  }

  /** The state at the start, then after each move. */
  get states(): readonly State[] {
    return this.history;
  }

  get moves(): readonly Move[] {
    return this.played;
  }

  /** The next one to redo is last. */
  get undone(): readonly Move[] {
    return this.takenBack;
  }

  /** `reached` is the state after the move, where the caller already has it. */
  play(move: Move, reached?: State): boolean {
    const counts = this.apply(move, reached);
    if (counts) this.takenBack = [];
    return counts;
  }

  undo(): boolean {
    const move = this.played.pop();
    if (move === undefined) return false;
    this.history.pop();
    this.takenBack.push(move);
    return true;
  }

  redo(): boolean {
    const move = this.takenBack.pop();
    return move !== undefined && this.apply(move);
  }

  /** Undoes every move, so that even a restart can be redone. */
  rewind(): void {
    while (this.undo());
  }

  private apply(move: Move, next = this.rules.play(this.state, move)): boolean {
    if (next === undefined) return false;
    this.played.push(move);
    this.history.push(next);
    return true;
  }
}
