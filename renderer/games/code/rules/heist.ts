import { at, range } from "../../../engine/rules/lists";
import { Random } from "../../../engine/rules/random";
import { digitLock, type Lock, pegLock } from "./lock";

// Game IDs and replays depend on every figure here. `npm run bench:code` shows what they lead to.
export const startingPurse = 10;

export interface Vault {
  lock: Lock;
  /** The guesses that opening it pays back. */
  pay: number;
}

// A wide reach comes first because it rewards thought most: there, guessing a digit known to be wrong often gives the best clue.
const wide = { ...digitLock, reach: 3 };
const narrow = { ...digitLock, reach: 1 };
const vaults: Vault[] = [
  { lock: wide, pay: 3 },
  { lock: { ...wide, places: 5 }, pay: 3 },
  { lock: { ...wide, places: 6 }, pay: 3 },
  { lock: { ...wide, places: 5, hasShutter: true }, pay: 3 },
  { lock: { ...digitLock, places: 5 }, pay: 4 },
  { lock: pegLock, pay: 4 },
  { lock: { ...digitLock, places: 5, hasShutter: true }, pay: 5 },
  { lock: narrow, pay: 4 },
  { lock: { ...pegLock, places: 5 }, pay: 4 },
  { lock: { ...narrow, places: 6 }, pay: 4 },
  { lock: { ...narrow, hasShutter: true }, pay: 4 },
  { lock: { ...narrow, places: 5, hasShutter: true }, pay: 4 },
];

/** The last lock comes again and again and pays nothing, so that every run ends. */
const lastVault: Vault = { lock: { ...narrow, places: 6, hasShutter: true }, pay: 0 };

/** Counted from 0. */
export function vaultAt(number: number): Vault {
  return vaults[number] ?? lastVault;
}

export function isNewLock(number: number): boolean {
  return number <= vaults.length;
}

export const lootCount = 14;

/** Loot is numbered from the plainest to the finest, and lies deeper the finer it is. No two vaults in a row hold the same. */
export function lootIn(seed: string, vault: number): number {
  const order = range(lootCount / 2).flatMap((pair) =>
    new Random(`loot:${seed}:${pair}`).shuffled([pair * 2, pair * 2 + 1]),
  );
  return at(order, vault < lootCount ? vault : lootCount - 2 + (vault % 2));
}
