import { at } from "../../engine/rules/lists";
import { LevelError } from "./level-error";
import { isHeader, isRow } from "./line-kinds";
import { blanked, isBlank, type Line, partOf, placeIn } from "./text-line";

interface Unwrapped {
  /** One for each line of the input. A line that held only wrapping is now blank. */
  lines: Line[];
  /** A lone line of prose that stood above the fences or the quote. */
  caption?: Line;
}

const deepestQuote = 20;
const fence = /^\s*(?:`{3,}|~{3,})/;

/** Takes off what mail and chat put around a text: a signature, quote marks, code fences and the talk outside them. */
export function unwrapped(message: Line[], tiles: string): Unwrapped {
  const quote = quotedPart(withoutSignature(message), tiles);
  const fenced = fencedPart(unquoted(quote.lines), tiles);
  return {
    lines: unquoted(withoutEnclosingMarks(fenced.lines)),
    caption: fenced.caption ?? quote.caption,
  };
}

function withoutSignature(lines: Line[]): Line[] {
  const start = lines.findLastIndex(({ text }) => text === "--");
  const isSignature = start > 0 && lines.slice(0, start).some((line) => !isBlank(line));
  return lines.map((line, index) => (isSignature && index >= start ? blanked(line) : line));
}

/** Keeps the lines from `first` to `last`, and any header outside them. */
function framed(lines: Line[], first: number, last: number): Unwrapped {
  const isTalk = (line: Line, index: number): boolean =>
    (index < first || index > last) && !isBlank(line) && !isHeader(line.text);
  const [line, another] = lines.slice(0, first).filter(isTalk);
  const isCaption = line && !another && !line.text.endsWith(":") && line !== lines[first - 1];
  return {
    lines: lines.map((each, index) => (isTalk(each, index) ? blanked(each) : each)),
    caption: isCaption ? line : undefined,
  };
}

/** A reply's own words are dropped only if none of them could be a row, even a mistyped one. */
function quotedPart(lines: Line[], tiles: string): Unwrapped {
  const isQuoted = ({ text }: Line): boolean => /^\s*>+(?:\s|$)/.test(text);
  const [first, last] = [lines.findIndex(isQuoted), lines.findLastIndex(isQuoted)];
  const isBorder = (line: Line | undefined): boolean =>
    !line || isBlank(line) || line.text.endsWith(":") || isHeader(line.text);
  const hasLooseRow = lines.some((line) => !isBlank(line) && !isQuoted(line) && isRow(line.text, tiles));
  const isQuote = first >= 0 && !hasLooseRow && isBorder(lines[first - 1]) && isBorder(lines[last + 1]);
  return isQuote ? framed(lines, first, last) : { lines };
}

/** ">" is also an arrow, so it is a quote mark only with a space after it, or before something that is no row. */
function unquoted(lines: Line[], depth = 0): Line[] {
  const isMarked = ({ text }: Line): boolean => /^\s*[>|]/.test(text);
  const texts = lines.filter((line) => !isBlank(line) && !isHeader(line.text));
  if (depth === deepestQuote || !texts.every(isMarked)) return lines;
  const isSpaced = texts.every(({ text }) => /^\s*[>|](?:[\s>|]|$)/.test(text));
  const isProof = ({ text }: Line): boolean => {
    const rest = text.replace(/^[\s>|]+/, "");
    return (isSpaced && /^\s*[>|]+\s/.test(text)) || isHeader(rest) || fence.test(rest) || rest[0] === "{";
  };
  if (!texts.some(isProof)) return lines;
  const mark = isSpaced ? /^\s*[>|] ?/ : /^\s*[>|]/;
  const inner = lines.map((line) => partOf(line, mark.exec(line.text)?.[0].length ?? 0));
  return unquoted(inner, depth + 1);
}

/** Markdown gives each fence a line, with perhaps a language's name. Chat also puts them on the text's own lines. */
function fencedPart(lines: Line[], tiles: string): Unwrapped {
  const first = lines.findIndex(({ text }) => fence.test(text));
  if (first < 0) return { lines };
  const opening = at(lines, first);
  const rest = partOf(opening, fence.exec(opening.text)?.[0].length ?? 0);
  // "md" happens to spell two tiles.
  const isLanguage = rest.text === "md" || (/^\s*[a-z][\w-]*$/i.test(rest.text) && !isRow(rest.text, tiles));
  const opened = lines.with(first, isLanguage ? blanked(rest) : rest);

  const closer = opening.text.trimStart().slice(0, 3);
  const last = opened.findIndex(
    ({ text }, index) => index >= first && text.endsWith(closer) && !isHeader(text),
  );
  if (last < 0) return framed(opened, first, lines.length);
  const second = lines.slice(last + 1).find(({ text }) => fence.test(text));
  if (second) throw new LevelError(...placeIn(second), { kind: "second-fence" });
  const closing = at(opened, last);
  const inside = opened.with(last, partOf(closing, 0, closing.text.indexOf(closer)));
  const part = framed(inside, first, last);
  const isEmpty = part.lines.every((line) => isBlank(line) || isHeader(line.text));
  return isEmpty ? { lines } : part;
}

/** Backticks round each line, or backticks or quotation marks round the whole. */
function withoutEnclosingMarks(lines: Line[]): Line[] {
  const bare = lines.map((line) =>
    /^\s*`.*`$/.test(line.text) ? partOf(line, line.text.indexOf("`") + 1, -1) : line,
  );
  const [first, last] = [
    bare.findIndex((line) => !isBlank(line)),
    bare.findLastIndex((line) => !isBlank(line)),
  ];
  const [opening, mark] = /^\s*(["`])/.exec(bare[first]?.text ?? "") ?? [];
  if (!opening || !mark || !at(bare, last).text.endsWith(mark)) return bare;
  const opened = bare.with(first, partOf(at(bare, first), opening.length));
  return opened.with(last, partOf(at(opened, last), 0, -1));
}

function sharedMargin(rows: Line[], pattern: RegExp): number {
  let margin = pattern.exec(rows[0]?.text ?? "")?.[0] ?? "";
  for (const { text } of rows) {
    let length = 0;
    while (length < margin.length && text[length] === margin[length]) length++;
    margin = margin.slice(0, length);
  }
  return pattern.exec(margin)?.[0].length ?? 0;
}

/** A margin that every row shares is not floor. */
export function withoutMargin(grid: Line[]): Line[] {
  const margin = sharedMargin(grid, /^\s*/);
  const [first, ...others] = grid.map((row) => partOf(row, margin));
  if (!first) return [];

  // A selection that starts at the first tile, or a chat that trims the message, takes the first row's margin only.
  const lost = sharedMargin(others, /^[\s>]*\s/);
  const rest = others.map((row) => partOf(row, lost));
  const isFirstTrimmed =
    (lost > 1 || others[0]?.text[0] === "\t") && rest.every(({ text }) => text.length === first.text.length);
  if (!isFirstTrimmed) return [first, ...others];
  // If the grid writes floor as dots, its spaces are not floor.
  if (grid.some(({ text }) => text.includes("."))) return [first, ...rest];
  throw new LevelError(...placeIn(at(others, 0)), { kind: "margin-or-floor" });
}
