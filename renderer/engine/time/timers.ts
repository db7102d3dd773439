import type { Clock } from "./clock";

/** Timeouts that are cancelled together, as on a pause. */
export class Timers {
  private readonly pending = new Set<() => void>();

  constructor(private readonly clock: Clock) {}

  after(delayMs: number, act: () => void): void {
    const cancel = this.clock.after(delayMs, () => {
      this.pending.delete(cancel);
      act();
    });
    this.pending.add(cancel);
  }

  cancel(): void {
    for (const cancel of this.pending) cancel();
    this.pending.clear();
  }
}
