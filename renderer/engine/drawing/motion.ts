export function clamp(value: number, low = 0, high = 1): number {
  return Math.min(high, Math.max(low, value));
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function easeOut(share: number): number {
  return 1 - (1 - clamp(share)) ** 3;
}

/** Rises from 0 to 1 and falls back. */
export function arch(share: number): number {
  return Math.sin(Math.PI * clamp(share));
}

interface Motion {
  elapsedMs: number;
  durationMs: number;
  update: (share: number) => void;
  done?: () => void;
}

/** A scene's running animations. Time is passed in, so that the frame loop can sleep. */
export class Motions {
  private readonly running = new Map<unknown, Motion>();

  /** Replaces any animation of the same name. */
  start(name: unknown, durationMs: number, update: Motion["update"], done?: () => void, delayMs = 0): void {
    this.running.set(name, { elapsedMs: -delayMs, durationMs, update, done });
    if (delayMs === 0) update(0);
  }

  has(name: unknown): boolean {
    return this.running.has(name);
  }

  /** Returns whether anything still moves. */
  advance(deltaMs: number): boolean {
    for (const [name, motion] of Array.from(this.running)) {
      if (this.running.get(name) !== motion) continue;
      motion.elapsedMs += deltaMs;
      if (motion.elapsedMs >= 0) motion.update(clamp(motion.elapsedMs / motion.durationMs));
      if (motion.elapsedMs < motion.durationMs) continue;
      this.running.delete(name);
      motion.done?.();
    }
    return this.running.size > 0;
  }

  stop(name: unknown): void {
    this.running.delete(name);
  }

  clear(): void {
    this.running.clear();
  }
}
