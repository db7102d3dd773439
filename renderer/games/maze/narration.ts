import { type Direction, directionNames } from "../../engine/direction";
import { counted } from "../../engine/words";
import { isBurrow, tile } from "./rules/board";
import type { Hint, MazeState } from "./rules/game";
import type { Position, Slide, Terrain } from "./rules/slide";

/** The board may be turned a quarter; words always follow the screen. */
export interface Viewpoint {
  toScreen(direction: Direction): Direction;
  seenAt(cell: number): readonly [column: number, row: number];
}

export function placeName(cell: number, view: Viewpoint): string {
  const [column, row] = view.seenAt(cell);
  return `row ${row + 1}, column ${column + 1}`;
}

/** Finishes a sentence that starts with the hedgehog or a direction: "slides 3 cells and stops". */
export function describeSlide(terrain: Terrain, from: Position, { steps, end }: Slide): string {
  const last = steps.at(-1);
  if (!last) return "is blocked";
  if (end === "endless") return "slides round and round, and comes back";
  const parts = [`slides ${counted(steps.length, "cell")}`];
  if (steps.some(({ entered }) => isBurrow(terrain.board.tiles.charAt(entered))))
    parts.push("takes a burrow");
  if (last.keys !== from.keys) {
    const opensGates = last.keys === terrain.allKeys && terrain.board.tiles.includes(tile.gate);
    parts.push(opensGates ? "takes the last key" : "takes a key");
  }
  const ending = { blocked: "stops", mud: "stops in mud", pit: "falls into a pit", flag: "reaches the flag" }[
    end
  ];
  return `${parts.join(", ")} and ${ending}`;
}

/** Where the hedgehog and the flag are, and where each direction leads. */
export function describeWays(state: MazeState, view: Viewpoint): string {
  const { terrain } = state;
  const ways = ([0, 1, 2, 3] as const).map((direction) => {
    const slide = terrain.slide(state, direction);
    const stop = slide.end === "blocked" || slide.end === "mud" ? slide.steps.at(-1) : undefined;
    const where = stop ? ` at ${placeName(stop.cell, view)}` : "";
    return `Going ${directionNames[view.toScreen(direction)]} ${describeSlide(terrain, state, slide)}${where}.`;
  });
  const flag = placeName(terrain.board.tiles.indexOf(tile.flag), view);
  return [`You are at ${placeName(state.cell, view)}.`, `The flag is at ${flag}.`, ...ways].join(" ");
}

export function describeHint(hint: Hint, view: Viewpoint): string {
  if (hint.kind === "move") return `Hint: go ${directionNames[view.toScreen(hint.direction)]}.`;
  if (hint.kind === "undo")
    return `The flag cannot be reached in time from here. Undo ${counted(hint.moves, "move")}.`;
  return "The flag cannot be reached within this level's limit.";
}

/** `news` is what just happened. During play the line always ends with the moves left. */
export function statusOf({ outcome, movesUsed, movesLeft }: MazeState, news: string): string {
  if (outcome === "solved") return `Level solved in ${counted(movesUsed, "move")}`;
  const ending = {
    playing: `${counted(movesLeft, "move")} left`,
    "out-of-moves": "Out of moves",
    pit: "Level lost",
  };
  return `${news} ${ending[outcome]}`.trim();
}
