/** Passes on each change in turn. A failure is only logged, since the game then pauses when the screen turns. */
export class RotationLock {
  private isHeld = false;
  private changes = Promise.resolve();

  constructor(
    private readonly apply: (isHeld: boolean) => void | Promise<void>,
    private readonly onProblem: (...details: unknown[]) => void,
  ) {}

  hold(isHeld: boolean): void {
    if (isHeld !== this.isHeld) this.set(isHeld);
  }

  /** Also where this run has not changed it. */
  set(isHeld: boolean): void {
    this.isHeld = isHeld;
    this.changes = this.changes
      .then(() => this.apply(isHeld))
      .catch((error: unknown) => this.onProblem("The rotation lock was not changed", error));
  }

  settled(): Promise<void> {
    return this.changes;
  }
}
