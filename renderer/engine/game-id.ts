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

export function readGameId(text: string): GameId | undefined {
  const [, game, mode, seed] = /^(\w+)\s*:\s*([\w-]+)\s*:\s*(.+)$/.exec(normalSeed(text)) ?? [];
  return game && mode && seed ? { game, mode, seed } : undefined;
}

/** Has no letters that look like digits, so that it can be read aloud and typed. */
export function freshSeed(): string {
  const alphabet = "23456789abcdefghjkmnpqrstuvwxyz";
  return Array.from(
    crypto.getRandomValues(new Uint32Array(7)),
    (draw) => alphabet[draw % alphabet.length],
  ).join("");
}
