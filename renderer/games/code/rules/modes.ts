import { startingPurse, vaultAt } from "./heist";
import { digitLock, type Lock, pegLock } from "./lock";
import type { RiddleLevel } from "./riddle";

// Game IDs and replays depend on this table.

/** In the order in which Records lists them. */
export const codeModes = [
  "classic",
  "expert",
  "pegs",
  "heist",
  "riddle-easy",
  "riddle-medium",
  "riddle-hard",
  "set-classic",
  "set-pegs",
] as const;
export type CodeMode = (typeof codeModes)[number];

export interface ModeRules {
  /** The lock that the game starts with. A riddle makes its own. */
  lock: Lock;
  guessLimit: number;
  /** Whether an open vault pays guesses back and leads to the next, instead of winning the game. */
  hasManyVaults: boolean;
  /** Whether a person chose the code, which is then sealed in the seed. */
  hasChosenCode: boolean;
  riddleLevel?: RiddleLevel;
}

const usual: ModeRules = { lock: digitLock, guessLimit: 10, hasManyVaults: false, hasChosenCode: false };
const riddle = (riddleLevel: RiddleLevel): ModeRules => ({ ...usual, guessLimit: 3, riddleLevel });

export const modeRules: Record<CodeMode, ModeRules> = {
  classic: usual,
  expert: { ...usual, guessLimit: 4 },
  pegs: { ...usual, lock: pegLock },
  heist: { ...usual, lock: vaultAt(0).lock, guessLimit: startingPurse, hasManyVaults: true },
  "riddle-easy": riddle("easy"),
  "riddle-medium": riddle("medium"),
  "riddle-hard": riddle("hard"),
  "set-classic": { ...usual, hasChosenCode: true },
  "set-pegs": { ...usual, lock: pegLock, hasChosenCode: true },
};
