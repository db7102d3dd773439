import { at } from "../../engine/rules/lists";
import { LevelError } from "./level-error";

/** A line, or a part of one, that still knows where it stood, so that a refusal can name the place. */
export interface Line {
  number: number;
  /** In plain characters: see `plainFormOf`. */
  text: string;
  source: string;
  /** Where each character of `text` begins in `source`, and then where the last one ends. */
  offsets: number[];
}

export type Place = [line: number, column: number];

/** Word processors break lines with a vertical tab or U+2028, and a second conversion to CRLF doubles the CR. */
const lineBreak = /\r{0,2}\n|[\r\v\f\u0085\u2028\u2029]/;

/** Undoes what word processors, web mail and East Asian keyboards make of plain characters. */
function plainFormOf(symbol: string): string {
  if (/\p{DI}/u.test(symbol)) return "";
  if (/[“”„]/.test(symbol)) return '"';
  if (/\p{Zs}/u.test(symbol)) return " ";
  return /[…！-～]/.test(symbol) ? symbol.normalize("NFKC") : symbol;
}

function lineFrom(source: string, number: number): Line {
  const damage = source.replaceAll("\0", "\uFFFD").indexOf("\uFFFD");
  if (damage >= 0) throw new LevelError(number, damage + 1, { kind: "not-utf-8" });
  const offsets: number[] = [];
  let [text, offset] = ["", 0];
  for (const symbol of source) {
    text += plainFormOf(symbol);
    while (offsets.length < text.length) offsets.push(offset);
    offset += symbol.length;
  }
  return partOf({ number, text, source, offsets: [...offsets, offset] }, 0);
}

export function linesOf(source: string): Line[] {
  return source
    .replace(/^\uFEFF/, "")
    .split(lineBreak)
    .map((line, index) => lineFrom(line, index + 1));
}

/** Without any spaces at its end. */
export function partOf(line: Line, start: number, end?: number): Line {
  const text = line.text.slice(start, end).trimEnd();
  const first = Math.min(start, line.text.length);
  return { ...line, text, offsets: line.offsets.slice(first, first + text.length + 1) };
}

export function blanked(line: Line): Line {
  return partOf(line, 0, 0);
}

export function isBlank({ text }: Line): boolean {
  return text === "";
}

export function trimmed(line: Line): Line {
  return partOf(line, line.text.length - line.text.trimStart().length);
}

/** With its own characters, as a name needs them. */
export function asWritten({ source, offsets }: Line): string {
  return source.slice(offsets[0], offsets.at(-1));
}

/** An index past the end counts as the end. */
export function placeIn({ number, offsets }: Line, index = 0): Place {
  return [number, at(offsets, Math.min(index, offsets.length - 1)) + 1];
}
