import { at } from "../../engine/rules/lists";
import { LevelError } from "./level-error";
import { isHeader, isRow, labelOf } from "./line-kinds";
import { unwrapped, withoutMargin } from "./message-wrapping";
import { withFloorAtEdges } from "./spaces-as-floor";
import { isBlank, type Line, linesOf, partOf, placeIn, trimmed } from "./text-line";

/** A level's text in its parts, with no judgement yet of its values or tiles. */
export interface LevelText {
  /** The value of each, by its name in lower case. */
  headers: Map<string, Line>;
  /** The line of prose above the grid. */
  title?: Line;
  rows: Line[];
}

/** Cleans a file or a pasted text, and splits it into headers and rows. JSON comes back as its clean lines. `tiles` tells rows from prose. */
export function splitLevelText(source: string, tiles: string): LevelText | { json: Line[] } {
  const { lines, caption } = unwrapped(linesOf(source), tiles);
  if (/^\s*\{\s*("|$)/.test(lines.map(({ text }) => text).join("\n"))) return { json: lines };

  const headers = headersIn(lines);
  const blocks = blocksIn(lines);
  const hasTitle = startsWithTitle(blocks, lines, tiles);
  const [grid, stray] = blocks.slice(hasTitle ? 1 : 0);
  if (!grid) throw new LevelError(1, 1, { kind: "no-grid" });
  for (const line of grid) {
    const header = labelOf(line.text);
    if (header) throw new LevelError(...placeIn(line), { kind: "unknown-header", header });
  }
  if (stray) throw splitGridError(grid, stray, lines, tiles);

  const rows = withoutMargin(grid);
  if (headers.size === 0 && rows.length > 1 && rows.every(({ text }) => text.startsWith(">")))
    throw new LevelError(...placeIn(at(rows, 0)), { kind: "quote-or-arrows" });
  return { headers, title: hasTitle ? blocks[0]?.[0] : caption, rows: withFloorAtEdges(rows, grid, lines) };
}

function headersIn(lines: Line[]): Map<string, Line> {
  const headers = new Map<string, Line>();
  for (const line of lines) {
    const header = labelOf(line.text);
    if (!header || !isHeader(line.text)) continue;
    if (headers.has(header)) throw new LevelError(line.number, 1, { kind: "second-header", header });
    headers.set(header, trimmed(partOf(line, line.text.indexOf(":") + 1)));
  }
  return headers;
}

/** The runs of lines between blank lines and headers. */
function blocksIn(lines: Line[]): Line[][] {
  const blocks: Line[][] = [[]];
  for (const line of lines) {
    if (isBlank(line) || isHeader(line.text)) blocks.push([]);
    else blocks.at(-1)?.push(line);
  }
  return blocks.filter((block) => block.length > 0);
}

/** A lone first line is the title, unless it could as well be a row that a blank line has cut off. */
function startsWithTitle(blocks: Line[][], lines: Line[], tiles: string): boolean {
  const [[line, secondLine] = [], [nextLine] = []] = blocks;
  if (!line || secondLine || !nextLine) return false;
  const isSetOffByHeader = !lines.slice(line.number, nextLine.number - 1).every(isBlank);
  return isSetOffByHeader || !isRow(line.text, tiles);
}

function splitGridError(grid: Line[], stray: Line[], lines: Line[], tiles: string): LevelError {
  const isProse = ({ text }: Line): boolean => !isRow(text, tiles);
  const first = at(stray, 0);
  if (grid.every(isProse)) return new LevelError(at(grid, 0).number, 1, { kind: "text-before-grid" });
  if (isProse(first)) return new LevelError(first.number, 1, { kind: "text-after-grid" });
  const gap = at(lines, at(grid, grid.length - 1).number);
  if (!isBlank(gap)) return new LevelError(gap.number, 1, { kind: "header-in-grid" });
  return new LevelError(gap.number, 1, { kind: grid.length === 1 ? "name-or-row" : "blank-in-grid" });
}
