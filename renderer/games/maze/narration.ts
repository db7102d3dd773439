import { i18n } from "@lingui/core";
import { type Direction, directionNames, directions } from "../../engine/direction";
import { sentences } from "../../engine/words";
import { isBurrow, tile } from "./rules/board";
import type { Hint, MazeState } from "./rules/game";
import { type Position, type Slide, Terrain } from "./rules/slide";

/** The board may be turned a quarter; words always follow the screen. */
export interface Viewpoint {
  toScreen(direction: Direction): Direction;
  seenAt(cell: number): readonly [column: number, row: number];
}

export function placeOf(cell: number, view: Viewpoint): { row: number; column: number } {
  const [column, row] = view.seenAt(cell);
  return { row: row + 1, column: column + 1 };
}

/** What happens on the way, in sentences of their own. */
function describeFinds(terrain: Terrain, from: Position, { steps }: Slide): string {
  const { tiles } = terrain.board;
  const keys = steps.at(-1)?.keys ?? from.keys;
  const opensGates = keys === terrain.allKeys && tiles.includes(tile.gate);
  return sentences(
    steps.some(({ entered }) => isBurrow(tiles.charAt(entered))) && i18n.t("On the way it takes a burrow."),
    keys !== from.keys && (opensGates ? i18n.t("It takes the last key.") : i18n.t("It takes a key.")),
  );
}

export function describeSlide(terrain: Terrain, from: Position, slide: Slide): string {
  const { steps, end } = slide;
  if (end === "endless") return i18n.t("The hedgehog slides round and round, and comes back.");
  return sentences(
    i18n.t(
      "The hedgehog slides {cells, plural, one {# cell} other {# cells}} and {end, select, mud {stops in mud} pit {falls into a pit} flag {reaches the flag} other {stops}}.",
      { cells: steps.length, end },
    ),
    describeFinds(terrain, from, slide),
  );
}

function wayName(direction: Direction, view: Viewpoint): string {
  return i18n.t("{way, select, up {up} right {right} down {down} other {left}}", {
    way: directionNames[view.toScreen(direction)],
  });
}

function describeWay(state: MazeState, direction: Direction, view: Viewpoint): string {
  const slide = state.terrain.slide(state, direction);
  const [way, last] = [wayName(direction, view), slide.steps.at(-1)];
  if (!last) return i18n.t("Going {way} is blocked.", { way });
  if (slide.end === "endless") return i18n.t("Going {way} slides round and round, and comes back.", { way });
  const { row, column } = placeOf(last.cell, view);
  return sentences(
    i18n.t(
      "Going {way} slides {cells, plural, one {# cell} other {# cells}} and {end, select, mud {stops in mud at row {row}, column {column}} pit {falls into a pit} flag {reaches the flag} other {stops at row {row}, column {column}}}.",
      { way, cells: slide.steps.length, end: slide.end, row, column },
    ),
    describeFinds(state.terrain, state, slide),
  );
}

/** Where the hedgehog and the flag are, and where each direction leads. */
export function describeWays(state: MazeState, view: Viewpoint): string {
  return sentences(
    i18n.t("You are at row {row}, column {column}.", placeOf(state.cell, view)),
    i18n.t(
      "The flag is at row {row}, column {column}.",
      placeOf(state.terrain.board.tiles.indexOf(tile.flag), view),
    ),
    ...directions.map((direction) => describeWay(state, direction, view)),
  );
}

export function describeHint(hint: Hint, view: Viewpoint): string {
  if (hint.kind === "move") return i18n.t("Hint: go {way}.", { way: wayName(hint.direction, view) });
  if (hint.kind === "hopeless") return i18n.t("The flag cannot be reached within this level's limit.");
  return i18n.t(
    "The flag cannot be reached in time from here. Undo {moves, plural, one {# move} other {# moves}}.",
    hint,
  );
}

/** `news` is what just happened. During play the line always ends with the moves left, in bare digits. */
export function statusOf({ outcome, movesUsed, movesLeft }: MazeState, news: string): string {
  if (outcome === "solved")
    return i18n.t("Level solved in {movesUsed, plural, one {{movesUsed} move} other {{movesUsed} moves}}", {
      movesUsed,
    });
  if (outcome === "playing")
    return sentences(
      news,
      i18n.t("{movesLeft, plural, one {{movesLeft} move} other {{movesLeft} moves}} left", { movesLeft }),
    );
  return sentences(news, outcome === "pit" ? i18n.t("Level lost") : i18n.t("Out of moves"));
}
