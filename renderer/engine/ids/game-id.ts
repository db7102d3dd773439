export interface GameId {
  game: string;
  mode: string;
  seed: string;
}

export const maxGameIdLength = 6000;

export function writeGameId({ game, mode, seed }: GameId): string {
  return `${game}:${mode}:${seed}`;
}

/** A seed typed in capitals or with stray spaces means the same. */
export function normalSeed(seed: string): string {
  return seed.normalize("NFKC").trim().toLowerCase();
}

/** Has no letters that look like digits, so that a seed can be read aloud and typed. */
const alphabet = "23456789abcdefghjkmnpqrstuvwxyz";
const freshLength = 7;

export function freshSeed(): string {
  return Array.from(
    crypto.getRandomValues(new Uint32Array(freshLength)),
    (draw) => alphabet[draw % alphabet.length],
  ).join("");
}

/** Whether a seed looks like one that the arcade generates: a random seed, a date or a level's number. */
export function isMadeUpSeed(seed: string): boolean {
  return new RegExp(`^(?:[${alphabet}]{${freshLength}}|\\d+(?:-\\d+)+)$`).test(seed);
}
