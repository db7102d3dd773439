import { type Board, rowsOf, tileFor } from "../board/board";

/** A level from a file has no seed, so its game ID spells out its rows, after a first part that its game chooses. */
export function boardSeed(firstPart: string, board: Board): string {
  return [firstPart, ...rowsOf(board)].join("/").toLowerCase();
}

/** The seed at the start of a message. A full stop is also floor, so the first row's width tells where the last row ends. */
export function findBoardSeed(text: string, tiles: string): { seed: string; isDoubtful: boolean } {
  const [firstWord = "", ...words] = text.split(/\s+/);
  let seed = firstWord;
  for (const word of words) {
    const rows = rowsIn(seed);
    const isCutShort = (rows.at(-1)?.length ?? 0) < (rows[0]?.length || 1);
    if (!(isCutShort || word.includes("/")) || !isSpelledInTiles(withoutPunctuation(word), tiles)) break;
    seed += word;
  }
  seed = withoutPunctuation(seed);
  const rows = rowsIn(seed);
  const [first = "", last = ""] = [rows[0], rows.at(-1)];
  const excess = last.slice(first.length);
  const isEven = rows.slice(0, -1).every((row) => row.length === first.length);
  if (isEven && /^[.>]+$/.test(excess)) return { seed: seed.slice(0, -excess.length), isDoubtful: true };
  return {
    seed,
    isDoubtful: rows.length === 1 ? last.endsWith(".") : !isEven || last.length !== first.length,
  };
}

function rowsIn(seed: string): string[] {
  return seed.split("/").slice(1);
}

function isSpelledInTiles(word: string, tiles: string): boolean {
  return word !== "" && Array.from(word).every((symbol) => symbol === "/" || tileFor(symbol, tiles));
}

/** Stops at a dash, or at marks that are no tiles and have no letter or row after them. */
function withoutPunctuation(word: string): string {
  const [, kept = "", tail = ""] = /^([^—]*[\p{L}\p{N}/]|)([^—]*)/u.exec(word) ?? [];
  return kept + (/^[.<>^]*/.exec(tail)?.[0] ?? "");
}
