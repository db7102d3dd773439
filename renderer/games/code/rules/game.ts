import * as v from "valibot";
import type { GameRules } from "../../../engine/attempts/game-rules";
import { range } from "../../../engine/rules/lists";
import { Random } from "../../../engine/rules/random";
import { lootCount, lootIn, startingPurse, vaultAt } from "./heist";
import { digitLock, drawCode, fitsLock, type Lock, type Mark, marksOf, pegLock, type Row } from "./lock";
import { blankNotes, type Notes } from "./notes";
import { makeRiddle, type Riddle, type RiddleLevel, riddleLevels } from "./riddle";
import { unsealCode } from "./set-code";

export const plainModes = ["classic", "expert", "pegs"] as const;
const codeModes = [
  ...plainModes,
  "heist",
  "riddle-easy",
  "riddle-medium",
  "riddle-hard",
  "set-classic",
  "set-pegs",
] as const;
export type CodeMode = (typeof codeModes)[number];

export const lockOf = (mode: CodeMode): Lock => (mode.endsWith("pegs") ? pegLock : digitLock);
export const riddleLevelOf = (mode: CodeMode): RiddleLevel | undefined =>
  riddleLevels.find((level) => mode === `riddle-${level}`);

export const setupSchema = v.pipe(
  v.object({ rulesVersion: v.literal(1), mode: v.picklist(codeModes), seed: v.string() }),
  v.check(({ mode, seed }) => !mode.startsWith("set-") || unsealCode(lockOf(mode), seed) !== undefined),
);
export type CodeSetup = v.InferOutput<typeof setupSchema>;

/**
 * A guess, which is text so that a leading zero is a digit like any other; a riddle's notes as they now stand;
 * or "on", which leaves an open vault for the next.
 */
export const moveSchema = v.pipe(v.string(), v.regex(/^(?:\d{3,6}|[.xo]{1,60}|on)$/));

/** All that the player knows, and so all that a hint may use. */
export interface Knowledge {
  lock: Lock;
  rows: readonly Row[];
  guessesLeft: number;
}

export interface CodeState extends Knowledge {
  setup: CodeSetup;
  secret: string;
  outcome: "playing" | "won" | "lost";
  /** In a Heist, this vault's number, counted from 0. */
  vault: number;
  /** A riddle's given rows, and the player's notes on them. */
  riddle?: Riddle & { notes: Notes };
}

export function guessLimitOf(mode: CodeMode): number {
  return mode === "expert" ? 4 : riddleLevelOf(mode) ? 3 : 10;
}

export const isOpen = ({ rows, secret }: CodeState): boolean => rows.at(-1)?.guess === secret;
export const vaultsOpened = (state: CodeState): number => state.vault + Number(isOpen(state));

export function lootOf({ setup: { mode, seed }, vault }: CodeState): number {
  return mode === "heist" ? lootIn(seed, vault) : new Random(`loot:${seed}`).below(lootCount - 4);
}

function beforeVault(setup: CodeSetup, vault: number, guessesLeft: number): CodeState {
  const { lock } = vaultAt(vault);
  const secret = drawCode(lock, new Random(`code:heist:${setup.seed}:${vault}`));
  return { setup, vault, lock, secret, guessesLeft, rows: [], outcome: "playing" };
}

export function start(setup: CodeSetup): CodeState {
  const { mode, seed } = setup;
  if (mode === "heist") return beforeVault(setup, 0, startingPurse);
  const fresh = { setup, vault: 0, rows: [], guessesLeft: guessLimitOf(mode), outcome: "playing" as const };
  const level = riddleLevelOf(mode);
  if (level) {
    const riddle = makeRiddle(seed, level);
    return {
      ...fresh,
      lock: riddle.lock,
      secret: riddle.answer,
      riddle: { ...riddle, notes: blankNotes(riddle.lock) },
    };
  }
  const lock = lockOf(mode);
  const set = mode.startsWith("set-") ? unsealCode(lock, seed) : undefined;
  return { ...fresh, lock, secret: set ?? drawCode(lock, new Random(`code:${mode}:${seed}`)) };
}

export function play(state: CodeState, move: string): CodeState | undefined {
  const { setup, lock, secret, riddle, vault } = state;
  if (state.outcome !== "playing") return undefined;
  if (isOpen(state)) return move === "on" ? beforeVault(setup, vault + 1, state.guessesLeft) : undefined;
  if (move.length === riddle?.notes.length)
    return move === riddle.notes ? undefined : { ...state, riddle: { ...riddle, notes: move } };
  if (!fitsLock(lock, move)) return undefined;

  // A wrong answer to a riddle earns no clue, or three tries would stand in for reasoning.
  const marks =
    riddle && move !== secret
      ? range(lock.places).map((): Mark => "hidden")
      : marksOf(lock, move, secret, state.rows.length);
  const isHeist = setup.mode === "heist";
  const guessesLeft = state.guessesLeft - 1 + (isHeist && move === secret ? vaultAt(vault).pay : 0);
  const outcome = move === secret && !isHeist ? "won" : guessesLeft === 0 ? "lost" : "playing";
  return { ...state, rows: [...state.rows, { guess: move, marks }], guessesLeft, outcome };
}

function scoreSoFar(state: CodeState): number | undefined {
  return (state.setup.mode === "heist" && vaultsOpened(state)) || undefined;
}

export const codeRules: GameRules<CodeSetup, CodeState, string> = {
  start,
  play,
  outcome(state) {
    if (state.outcome === "playing") return undefined;
    return state.outcome === "won"
      ? { won: true, score: state.rows.length }
      : { won: false, score: scoreSoFar(state) };
  },
  scoreSoFar,
};

export function setupFor({ mode, seed }: { mode: string; seed: string }): CodeSetup | undefined {
  const setup = { rulesVersion: 1, mode, seed };
  return v.is(setupSchema, setup) ? setup : undefined;
}

/** What was known before a turn. */
export function knownAt({ lock, rows, guessesLeft }: Knowledge, turn: number = rows.length): Knowledge {
  return { lock, rows: rows.slice(0, turn), guessesLeft: guessesLeft + rows.length - turn };
}
