import { withoutInvisibles } from "../text/plain-text";
import { type GameId, isMadeUpSeed, normalSeed, writeGameId } from "./game-id";

export interface FoundSeed {
  seed: string;
  /** Whether pasting may have added characters to the seed or dropped some. */
  isDoubtful?: boolean;
}

export interface IdOwner {
  id: string;
  /** For a mode whose seeds are not words: the seed at the start of a text. */
  findSeed?(mode: string, text: string): FoundSeed | undefined;
}

/** A line may have been broken after any hyphen. */
const gameAndMode = /(?<![a-z\d])(?=(([a-z][a-z\d]*)\s*:\s*(\w+(?:-\s*\w+)*)\s*:\s*)\S)/g;

const closers: Record<string, RegExp> = {
  "`": /`/,
  '"': /"/,
  "'": /'(?!\p{L})/u,
  "‘": /’(?!\p{L})/u,
  "“": /”/,
  "„": /[“”]/,
  "«": /»/,
  "»": /«/,
  "「": /」/,
  "(": /\)/,
  "[": /\]/,
  "*": /\*/,
  _: /_/,
  // A board's seed can contain ">" as an arrow tile, so only the last one closes.
  "<": />(?![^\s>]*>)/,
};

/** Undoes typeset dashes and Markdown's escapes. */
function plainText(source: string): string {
  return normalSeed(withoutInvisibles(source.normalize("NFKC")))
    .replace(/[\u2010-\u2013\u2212]/g, "-")
    .replace(/\\+([-_.<>^])?/g, (all, escaped?: string) => escaped ?? all);
}

/**
 * The first game ID in a message. Any text can be a seed, so unless the message is one ID and nothing else,
 * it is not certain that this is the one meant.
 */
export function findGameId(
  source: string,
  games: readonly IdOwner[],
): { id: GameId; isCertain: boolean } | undefined {
  const text = plainText(source);
  const ownerOf = (name: string): IdOwner | undefined => games.find(({ id }) => id === name);
  const starts = Array.from(
    text.matchAll(gameAndMode),
    ({ index, 1: head = "", 2: game = "", 3: mode = "" }) => ({
      game,
      mode: mode.replace(/\s/g, ""),
      index,
      end: index + head.length,
      isSpaced: /\s/.test(head),
    }),
  );
  // In "Solve the Code: code:expert:heron", the first "code" begins no ID.
  const known = starts.filter(({ game, mode }) => ownerOf(game) && !ownerOf(mode));
  const start = known.find(({ isSpaced }) => !isSpaced) ?? known[0] ?? starts[0];
  if (!start) return undefined;

  const { game, mode } = start;
  const [before, after] = [text.slice(0, start.index), text.slice(start.end)];
  const closedAt = closers[before.trimEnd().slice(-1)]?.exec(after)?.index;
  const rest = after.slice(0, closedAt);
  const isSetApart = closedAt !== undefined || !/\p{L}/u.test(before);
  const found = ownerOf(game)?.findSeed?.(mode, rest) ?? { seed: wordsAtStartOf(rest, isSetApart) };
  if (found.seed === "") return undefined;
  const id = { game, mode, seed: found.seed };
  const isWhole = text.replace(/\s*:\s*/g, ":") === writeGameId(id);
  return { id, isCertain: isWhole && !found.isDoubtful && !/\s/.test(id.seed) };
}

/** A player's own seed may be several words, but in the middle of a sentence nothing would mark its end. */
function wordsAtStartOf(text: string, isSetApart: boolean): string {
  const rejoined = text.replace(/^\d+(?:-\s*\d+)+/, (numbers) => numbers.replace(/\s/g, ""));
  const word = withoutClosingMarks(/^[^\s—、。]*/.exec(rejoined)?.[0] ?? "");
  if (!isSetApart || isMadeUpSeed(word) || /\s\w+:[\w-]+:/.test(text)) return word;
  const [phrase = ""] = rejoined.split(/[\n—、。]|(?<![\p{L}\p{N}\p{M} ]) | (?![\p{L}\p{N} ])/u);
  return withoutClosingMarks(phrase.trimEnd());
}

/** A seed of nothing but symbols stays whole. */
function withoutClosingMarks(text: string): string {
  return /^.*[\p{L}\p{N}]\p{M}*/u.exec(text)?.[0] ?? text;
}
