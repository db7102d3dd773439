import { localDate } from "../results/daily-history";

/** The clock that a game's director uses, so that a test can supply a fake one. */
export interface Clock {
  /** In milliseconds, from any beginning. */
  now(): number;
  /** The local date. */
  today(): string;
  /** Returns the function that cancels it. */
  after(delayMs: number, act: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  today: () => localDate(new Date()),
  after(delayMs, act) {
    const timer = setTimeout(act, delayMs);
    return () => clearTimeout(timer);
  },
};
