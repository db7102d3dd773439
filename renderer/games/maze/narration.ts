import { i18n } from "@lingui/core";
import { type Direction, directionNames, directions } from "../../engine/rules/direction";
import { at } from "../../engine/rules/lists";
import { sentences } from "../../engine/text/words";
import { cellsOf, isBurrow, tile } from "../../levels/board/board";
import { placeOf } from "../../levels/board/place";
import type { Hint, MazeState } from "./rules/game";
import { positionLimit } from "./rules/loose-solver";
import { after, type Move, type Puzzle } from "./rules/puzzle";

/** The board may be turned a quarter; words always follow the screen. */
export interface Viewpoint {
  toScreen(direction: Direction): Direction;
  seenAt(cell: number): readonly [column: number, row: number];
}

/** What happens on the way, in sentences of their own. */
function describeFinds(puzzle: Puzzle, { from, frames }: Move): string {
  const { tiles } = puzzle.board;
  const keys = frames.at(-1)?.keys ?? from.keys;
  const opensGates = keys === puzzle.allKeys && tiles.includes(tile.gate);
  return sentences(
    frames.some(({ entered }) => isBurrow(tiles.charAt(at(entered, 0)))) &&
      i18n.t("On the way it takes a burrow."),
    keys !== from.keys && (opensGates ? i18n.t("It takes the last key.") : i18n.t("It takes a key.")),
  );
}

function nameOfThing({ hedgehogCount, start }: Puzzle, thing: number): string {
  if (thing < hedgehogCount)
    return hedgehogCount > 1 ? i18n.t("Twin {number}", { number: thing + 1 }) : i18n.t("The hedgehog");
  const number = thing - hedgehogCount + 1;
  return start.cells.length > hedgehogCount + 1 ? i18n.t("Apple {number}", { number }) : i18n.t("The apple");
}

/** Where each thing that moves ends up. */
function describeThings(puzzle: Puzzle, move: Move, view: Viewpoint): string {
  if (move.end === "endless") return i18n.t("Something slides round and round, so everything comes back.");
  const layout = after(move);
  const fates = layout.cells.map((place, thing) => {
    if (place === move.from.cells[thing]) return undefined;
    const hasFallen = move.end === "pit" && puzzle.hasFallen(layout, thing);
    const fate = puzzle.isGone(place)
      ? "fills"
      : puzzle.isHome(layout, thing)
        ? "flag"
        : hasFallen
          ? "pit"
          : "stops";
    const { row, column } = placeOf(puzzle.cellOf(place), view);
    return i18n.t(
      "{fate, select, fills {{thing} fills the pit at row {row}, column {column}.} flag {{thing} reaches a flag.} pit {{thing} falls into a pit.} other {{thing} stops at row {row}, column {column}.}}",
      { fate, thing: nameOfThing(puzzle, thing), row, column },
    );
  });
  const opens = layout.keys === puzzle.allKeys && puzzle.board.tiles.includes(tile.gate);
  return sentences(
    ...fates,
    layout.keys !== move.from.keys && (opens ? i18n.t("The gates are open.") : i18n.t("A key is taken.")),
  );
}

export function describeMove(puzzle: Puzzle, move: Move, view: Viewpoint): string {
  const { frames, end } = move;
  if (puzzle.start.cells.length > 1) return describeThings(puzzle, move, view);
  if (end === "endless") return i18n.t("The hedgehog slides round and round, and comes back.");
  return sentences(
    i18n.t(
      "The hedgehog slides {cells, plural, one {# cell} other {# cells}} and {end, select, mud {stops in mud} pit {falls into a pit} flag {reaches the flag} other {stops}}.",
      { cells: frames.length, end },
    ),
    describeFinds(puzzle, move),
  );
}

function wayName(direction: Direction, view: Viewpoint): string {
  return i18n.t("{way, select, up {up} right {right} down {down} other {left}}", {
    way: directionNames[view.toScreen(direction)],
  });
}

function describeWay(state: MazeState, direction: Direction, view: Viewpoint): string {
  const move = state.puzzle.tip(state, direction);
  const [way, last] = [wayName(direction, view), move.frames.at(-1)];
  if (!last) return i18n.t("Going {way} is blocked.", { way });
  if (last.cells.length > 1)
    return i18n.t("Going {way}: {outcome}", { way, outcome: describeThings(state.puzzle, move, view) });
  if (move.end === "endless") return i18n.t("Going {way} slides round and round, and comes back.", { way });
  const { row, column } = placeOf(at(last.cells, 0), view);
  return sentences(
    i18n.t(
      "Going {way} slides {cells, plural, one {# cell} other {# cells}} and {end, select, mud {stops in mud at row {row}, column {column}} pit {falls into a pit} flag {reaches the flag} other {stops at row {row}, column {column}}}.",
      { way, cells: move.frames.length, end: move.end, row, column },
    ),
    describeFinds(state.puzzle, move),
  );
}

function describePlace(thing: string, { row, column }: { row: number; column: number }): string {
  return i18n.t("{thing} is at row {row}, column {column}.", { thing, row, column });
}

/** More are only counted, so that a wall of them does not drown the rest. */
const mostGatesPlaced = 4;

function describeLocks({ puzzle, keys }: MazeState, view: Viewpoint): string {
  const keysLeft = cellsOf(puzzle.board, tile.key).filter((_, index) => !(keys & (1 << index)));
  const gates = cellsOf(puzzle.board, tile.gate);
  if (keysLeft.length === 0) return gates.length > 0 ? i18n.t("The gates are open.") : "";
  return sentences(
    ...keysLeft.map((key) => i18n.t("A key is at row {row}, column {column}.", placeOf(key, view))),
    ...(gates.length > mostGatesPlaced
      ? [i18n.t("{count, plural, one {# gate is} other {# gates are}} closed.", { count: gates.length })]
      : gates.map((gate) => i18n.t("A closed gate is at row {row}, column {column}.", placeOf(gate, view)))),
  );
}

/** Where everything loose, the flags, keys and gates are, and where each direction leads. */
export function describeWays(state: MazeState, view: Viewpoint): string {
  const { puzzle, cells } = state;
  const flags = cellsOf(puzzle.board, tile.flag);
  return sentences(
    ...cells.map((place, thing) =>
      cells.length === 1
        ? i18n.t("You are at row {row}, column {column}.", placeOf(place, view))
        : !puzzle.isGone(place) && describePlace(nameOfThing(puzzle, thing), placeOf(place, view)),
    ),
    ...flags.map((flag) =>
      flags.length === 1
        ? i18n.t("The flag is at row {row}, column {column}.", placeOf(flag, view))
        : i18n.t("A flag is at row {row}, column {column}.", placeOf(flag, view)),
    ),
    describeLocks(state, view),
    ...directions.map((direction) => describeWay(state, direction, view)),
  );
}

export function describeGivingUp(): string {
  return i18n.t("The solver gave up after {limit, number} positions. There may still be a solution.", {
    limit: positionLimit,
  });
}

export function describeHint(hint: Hint, view: Viewpoint): string {
  if (hint.kind === "move") return i18n.t("Hint: go {way}.", { way: wayName(hint.direction, view) });
  if (hint.kind === "gave-up") return describeGivingUp();
  if (hint.kind !== "undo") return i18n.t("The flag cannot be reached within this level's limit.");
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
