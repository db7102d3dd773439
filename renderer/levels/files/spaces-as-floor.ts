import { directions, neighbour } from "../../engine/rules/direction";
import { at } from "../../engine/rules/lists";
import { boardOf, isOnBorder, limits, tile } from "../board/board";
import { LevelError } from "./level-error";
import { isBlank, type Line, placeIn } from "./text-line";

function spacesAfter({ source, offsets }: Line): number {
  return /^\p{Zs}*/u.exec(source.slice(offsets.at(-1)))?.[0].length ?? 0;
}

const areEqual = (numbers: number[]): boolean => new Set(numbers).size === 1;

/** Whether anything can get to an edge, where it would wrap round. */
function hasOpenEdge(rows: Line[]): boolean {
  const board = boardOf(rows.map(({ text }) => text.toUpperCase().replaceAll(" ", tile.floor)));
  const isWall = (cell: number): boolean =>
    [tile.rock, tile.hedge].some((wall) => board.tiles[cell] === wall);
  const cells = Array.from({ length: board.tiles.length }, (_, cell) => cell);
  const reached = new Set(cells.filter((cell) => !isWall(cell) && board.tiles[cell] !== tile.floor));
  for (const cell of reached) {
    if (isOnBorder(board, cell)) return true;
    for (const direction of directions) {
      const next = neighbour(cell, direction, board.width, board.height);
      if (!isWall(next)) reached.add(next);
    }
  }
  return false;
}

/**
 * Spaces round a grid are dropped. But where floor is written as spaces and an edge is open, they could be floor, and
 * decide where the board wraps. Rows padded to one length are then read as typed, and any other doubt is refused.
 * `rows` are those of `grid` without their margin, and `lines` the whole text.
 */
export function withFloorAtEdges(rows: Line[], grid: Line[], lines: Line[]): Line[] {
  const texts = rows.map(({ text }) => text);
  const lengths = texts.map(({ length }) => length);
  const hasSpacesForFloor =
    !texts.join("").includes(tile.floor) && (texts.join("").includes(" ") || !areEqual(lengths));
  const width = lengths.reduce((a, b) => Math.max(a, b));
  if (!hasSpacesForFloor || Math.max(width, rows.length) > limits.side || !hasOpenEdge(rows)) return rows;

  const [first, last] = [at(grid, 0), at(grid, grid.length - 1)];
  const hasMargin = first.text !== texts[0];
  const hasRowOfSpaces = [lines[first.number - 2], lines[last.number]].some(
    (line) => line && isBlank(line) && spacesAfter(line) >= width,
  );
  const spaces = rows.map(spacesAfter);
  const typed = lengths.map((length, row) => length + at(spaces, row));
  // Mail can add as many spaces to every line.
  const isWider = typed.some((length) => length > width) && !(areEqual(spaces) && !areEqual(lengths));
  const isPadded = areEqual(typed) && !areEqual(spaces);
  if (hasMargin || hasRowOfSpaces || (isWider && !isPadded))
    throw new LevelError(...placeIn(first), { kind: "spaces-at-edge" });
  return isPadded ? rows.map((row) => ({ ...row, text: row.text.padEnd(at(typed, 0)) })) : rows;
}
