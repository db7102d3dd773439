import * as v from "valibot";
import type { GameRules } from "../../../engine/attempts/game-rules";
import { range } from "../../../engine/rules/lists";
import { Random } from "../../../engine/rules/random";
import { lootCount, lootIn, vaultAt } from "./heist";
import { drawCode, fitsLock, type Lock, type Mark, marksOf, type Row } from "./lock";
import { codeModes, modeRules } from "./modes";
import { blankNotes, type Notes } from "./notes";
import { makeRiddle, type Riddle } from "./riddle";
import { unsealCode } from "./set-code";

export const setupSchema = v.pipe(
  v.object({ rulesVersion: v.literal(1), mode: v.picklist(codeModes), seed: v.string() }),
  v.check(
    ({ mode, seed }) =>
      !modeRules[mode].hasChosenCode || unsealCode(modeRules[mode].lock, seed) !== undefined,
  ),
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

export const isOpen = ({ rows, secret }: CodeState): boolean => rows.at(-1)?.guess === secret;
export const vaultsOpened = (state: CodeState): number => state.vault + Number(isOpen(state));

export function lootOf({ setup: { mode, seed }, vault }: CodeState): number {
  return modeRules[mode].hasManyVaults
    ? lootIn(seed, vault)
    : new Random(`loot:${seed}`).below(lootCount - 4);
}

function beforeVault(setup: CodeSetup, vault: number, guessesLeft: number): CodeState {
  const { lock } = vaultAt(vault);
  const secret = drawCode(lock, new Random(`code:heist:${setup.seed}:${vault}`));
  return { setup, vault, lock, secret, guessesLeft, rows: [], outcome: "playing" };
}

export function start(setup: CodeSetup): CodeState {
  const { mode, seed } = setup;
  const { lock, guessLimit, hasManyVaults, hasChosenCode, riddleLevel } = modeRules[mode];
  if (hasManyVaults) return beforeVault(setup, 0, guessLimit);
  const fresh = { setup, vault: 0, rows: [], guessesLeft: guessLimit, outcome: "playing" as const };
  if (riddleLevel) {
    const riddle = makeRiddle(seed, riddleLevel);
    return {
      ...fresh,
      lock: riddle.lock,
      secret: riddle.answer,
      riddle: { ...riddle, notes: blankNotes(riddle.lock) },
    };
  }
  const chosen = hasChosenCode ? unsealCode(lock, seed) : undefined;
  return { ...fresh, lock, secret: chosen ?? drawCode(lock, new Random(`code:${mode}:${seed}`)) };
}

export function play(state: CodeState, move: string): CodeState | undefined {
  const { setup, lock, secret, riddle, vault } = state;
  if (state.outcome !== "playing") return undefined;
  if (isOpen(state)) return move === "on" ? beforeVault(setup, vault + 1, state.guessesLeft) : undefined;
  if (move.length === riddle?.notes.length)
    return move === riddle.notes ? undefined : { ...state, riddle: { ...riddle, notes: move } };
  if (!fitsLock(lock, move)) return undefined;

  // A wrong answer to a riddle earns no clue, so that the player must reason instead of probing.
  const marks =
    riddle && move !== secret
      ? range(lock.places).map((): Mark => "hidden")
      : marksOf(lock, move, secret, state.rows.length);
  const { hasManyVaults } = modeRules[setup.mode];
  const guessesLeft = state.guessesLeft - 1 + (hasManyVaults && move === secret ? vaultAt(vault).pay : 0);
  const outcome = move === secret && !hasManyVaults ? "won" : guessesLeft === 0 ? "lost" : "playing";
  return { ...state, rows: [...state.rows, { guess: move, marks }], guessesLeft, outcome };
}

function scoreSoFar(state: CodeState): number | undefined {
  return (modeRules[state.setup.mode].hasManyVaults && vaultsOpened(state)) || undefined;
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
