import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { at, range } from "./lists";

/** The same seed gives the same draws on every machine. Game IDs depend on that, so the arithmetic must never change. */
export class Random {
  private readonly generator;

  constructor(seed: string) {
    // Hashed, because neighbouring seeds such as dates would otherwise give related first draws.
    this.generator = xoroshiro128plusFromState(range(4).map((lane) => hash(`${lane}/${seed}`) || 1));
  }

  /** From low to high, both included. */
  between(low: number, high: number): number {
    return uniformInt(this.generator, low, high);
  }

  below(count: number): number {
    return this.between(0, count - 1);
  }

  fraction(): number {
    return this.below(2 ** 30) / 2 ** 30;
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return at(items, this.below(items.length));
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const rest = [...items];
    return items.flatMap(() => rest.splice(this.below(rest.length), 1));
  }
}

/** FNV-1a, then an avalanche so that every character reaches every bit. */
export function hash(text: string): number {
  let bits = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    bits = Math.imul(bits ^ text.charCodeAt(index), 0x01000193);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
