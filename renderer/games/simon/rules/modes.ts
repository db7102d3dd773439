import { challenges } from "./challenges";

// Game IDs and replays depend on this table.

/** In the order of the start screen's cards. */
export const simonModes = ["classic", "starter", "challenge", "1978", "board", "party"] as const;
export type SimonMode = (typeof simonModes)[number];

export const boardRounds = 10;
export const starterGoals = { first: 5, last: 31 };
/** Flashes this far apart stay within three a second (WCAG 2.3.1). */
export const flashSpacingMs = 334;
const middleButton = 1;

export interface Pace {
  /** The dark before the first light. */
  leadMs: number;
  litMs: number;
  /** From the start of one light to the start of the next. */
  stepMs: number;
}

export interface ModeRules {
  /** A challenge may have more. */
  padCount: number;
  /** The move that the game waits for before its first playback. Without one it starts by itself. */
  startMove?: "ready" | typeof middleButton;
  /** The field of the set-up that an ID gives after the mode's name, as in "party-3". */
  numberInId?: "goal" | "players" | "rung";
  /** The rung of an ID that gives none. */
  firstRung?: number;
  /** The length that wins. Without one the game goes on until it is lost. */
  goal?(setup: { goal: number; rung?: number }): number | undefined;
  pace(length: number): Pace;
  showsOnlyNewStep: boolean;
  allowsSamePadTwice: boolean;
  hasHearts: boolean;
  hasPressLimit: boolean;
  /** Whether the rung is the number of a challenge, which gives the sequence and its twists. */
  hasChallenges: boolean;
  /** Whether several players take turns, each adding a step. */
  hasTurns: boolean;
  /** Whether the level reached is a score even without a win. */
  scoresLosses: boolean;
}

const usual: ModeRules = {
  padCount: 4,
  pace: () => ({ leadMs: 700, litMs: 450, stepMs: 600 }),
  showsOnlyNewStep: false,
  allowsSamePadTwice: true,
  hasHearts: false,
  hasPressLimit: false,
  hasChallenges: false,
  hasTurns: false,
  scoresLosses: true,
};

export const modeRules: Record<SimonMode, ModeRules> = {
  classic: { ...usual, showsOnlyNewStep: true },
  starter: {
    ...usual,
    numberInId: "rung",
    firstRung: starterGoals.first,
    goal: ({ rung = starterGoals.first }) => rung,
    pace: () => ({ leadMs: 1100, litMs: 700, stepMs: 1000 }),
    // A small child's double tap can then be ignored, since it is never the answer.
    allowsSamePadTwice: false,
    hasHearts: true,
  },
  challenge: {
    ...usual,
    startMove: "ready",
    numberInId: "rung",
    firstRung: 1,
    goal: ({ rung = 1 }) => challenges[rung - 1]?.to,
    pace: () => ({ leadMs: 900, litMs: 560, stepMs: 780 }),
    hasHearts: true,
    hasChallenges: true,
    scoresLosses: false,
  },
  "1978": {
    ...usual,
    numberInId: "goal",
    goal: ({ goal }) => goal,
    pace(length) {
      const litMs = length <= 5 ? 420 : length <= 13 ? 320 : 220;
      return { leadMs: 800, litMs, stepMs: Math.max(litMs + 50, flashSpacingMs) };
    },
    hasPressLimit: true,
  },
  board: {
    ...usual,
    padCount: 3,
    startMove: middleButton,
    goal: () => boardRounds,
    pace: () => ({ leadMs: 250, litMs: 500, stepMs: 750 }),
  },
  party: { ...usual, startMove: "ready", numberInId: "players", hasTurns: true, scoresLosses: false },
};
