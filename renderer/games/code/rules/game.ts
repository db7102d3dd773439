import * as v from "valibot";
import type { GameRules } from "../../../engine/attempts/game-rules";
import { range } from "../../../engine/lists";
import { Random } from "../../../engine/random";

export const codeLength = 4;

export const codeModes = ["classic", "expert", "pegs"] as const;

export const setupSchema = v.object({
  rulesVersion: v.literal(1),
  mode: v.picklist(codeModes),
  seed: v.string(),
});
export type CodeSetup = v.InferOutput<typeof setupSchema>;
export type CodeMode = CodeSetup["mode"];

/** Codes are text, so that a leading zero is a digit like any other. */
export const guessSchema = v.pipe(v.string(), v.regex(/^\d{4}$/));

export type Mark = "correct" | "close" | "wrong";

export interface Row {
  guess: string;
  /** One for each place. In Pegs they are sorted, since they belong to no place. */
  marks: Mark[];
}

/** All that the player knows, and so all that a hint may use. */
export interface Knowledge {
  mode: CodeMode;
  rows: readonly Row[];
}

export interface CodeState extends Knowledge {
  secret: string;
  outcome: "playing" | "won" | "lost";
}

export const symbolsOf = (mode: CodeMode): string => (mode === "pegs" ? "123456" : "0123456789");
export const guessLimitOf = (mode: CodeMode): number => (mode === "expert" ? 4 : 10);
export const guessesLeft = ({ mode, rows }: Knowledge): number => guessLimitOf(mode) - rows.length;

export function markDigit(guess: number, secret: number): Mark {
  return guess === secret ? "correct" : Math.abs(guess - secret) <= 2 ? "close" : "wrong";
}

/** Right places times five, plus right symbols in any place. A number, since a hint compares a million of them. */
export function pegClue(guess: string, secret: string): number {
  let [correct, shared, matched] = [0, 0, 0];
  for (let place = 0; place < codeLength; place++) {
    const symbol = guess.charCodeAt(place);
    if (symbol === secret.charCodeAt(place)) correct++;
    for (let other = 0; other < codeLength; other++) {
      if (symbol !== secret.charCodeAt(other) || matched & (1 << other)) continue;
      matched |= 1 << other;
      shared++;
      break;
    }
  }
  return correct * 5 + shared;
}

export function markPegs(guess: string, secret: string): Mark[] {
  const clue = pegClue(guess, secret);
  const [correct, shared] = [Math.floor(clue / 5), clue % 5];
  return range(codeLength).map((peg) => (peg < correct ? "correct" : peg < shared ? "close" : "wrong"));
}

export function marksOf(mode: CodeMode, guess: string, secret: string): Mark[] {
  if (mode === "pegs") return markPegs(guess, secret);
  return range(codeLength).map((place) => markDigit(Number(guess[place]), Number(secret[place])));
}

export function start({ mode, seed }: CodeSetup): CodeState {
  const random = new Random(`code:${mode}:${seed}`);
  const secret = range(codeLength)
    .map(() => random.pick(symbolsOf(mode)))
    .join("");
  return { mode, secret, rows: [], outcome: "playing" };
}

export function play(state: CodeState, guess: string): CodeState | undefined {
  const { mode, secret } = state;
  const isWhole =
    guess.length === codeLength && Array.from(guess).every((symbol) => symbolsOf(mode).includes(symbol));
  if (state.outcome !== "playing" || !isWhole) return undefined;
  const rows = [...state.rows, { guess, marks: marksOf(mode, guess, secret) }];
  return {
    mode,
    secret,
    rows,
    outcome: guess === secret ? "won" : rows.length === guessLimitOf(mode) ? "lost" : "playing",
  };
}

export const codeRules: GameRules<CodeSetup, CodeState, string> = {
  start,
  play,
  outcome({ outcome, rows }) {
    if (outcome === "playing") return undefined;
    return outcome === "won" ? { won: true, score: rows.length } : { won: false };
  },
};

export function setupFor({ mode, seed }: { mode: string; seed: string }): CodeSetup | undefined {
  const setup = { rulesVersion: 1, mode, seed };
  return v.is(setupSchema, setup) ? setup : undefined;
}
