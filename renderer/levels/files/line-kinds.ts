import { tileFor } from "../board/board";

export const headerNames = ["name", "author", "kind", "rules", "moves"];

/** The word before a colon, in lower case, whether or not it is a known header. */
export function labelOf(text: string): string | undefined {
  return /^\s*(\p{L}+)\s*:/u.exec(text)?.[1]?.toLowerCase();
}

export function isHeader(text: string): boolean {
  return headerNames.includes(labelOf(text) ?? "");
}

export function isRow(text: string, tiles: string): boolean {
  return Array.from(text.trimStart()).every((symbol) => tileFor(symbol, tiles) !== undefined);
}
