/** The clock that a game's director uses, so that a test can supply a fake one. */
export interface Clock {
  /** In milliseconds, from any beginning. */
  now(): number;
  /** Returns the function that cancels it. */
  after(delayMs: number, act: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  after(delayMs, act) {
    const timer = setTimeout(act, delayMs);
    return () => clearTimeout(timer);
  },
};
