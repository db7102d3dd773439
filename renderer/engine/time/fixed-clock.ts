/** Cuts frame time into equal ticks, so that a game runs the same at any frame rate. */
export class FixedClock {
  private spareMs = 0;

  constructor(private readonly tickMs: number) {}

  /** How far the present lies between the last tick and the next, for drawing. */
  get share(): number {
    return this.spareMs / this.tickMs;
  }

  /** Calls `tick` once for each tick that has passed, or until it returns false. */
  advance(deltaMs: number, tick: () => boolean): void {
    this.spareMs += deltaMs;
    while (this.spareMs >= this.tickMs) {
      this.spareMs -= this.tickMs;
      if (!tick()) this.spareMs = 0;
    }
  }
}
