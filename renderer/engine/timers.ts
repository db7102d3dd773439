/** Timeouts that are cancelled together, as on a pause. */
export class Timers {
  private readonly pending = new Set<ReturnType<typeof setTimeout>>();

  after(delayMs: number, act: () => void): void {
    const timer = setTimeout(() => {
      this.pending.delete(timer);
      act();
    }, delayMs);
    this.pending.add(timer);
  }

  cancel(): void {
    for (const timer of this.pending) clearTimeout(timer);
    this.pending.clear();
  }
}
