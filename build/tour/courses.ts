import { readFileSync } from "node:fs";
import { courseFormat } from "../../renderer/games/roll/level-format";
import type { Board } from "../../renderer/levels/board/board";
import { readLevel } from "../../renderer/levels/files/level-file";
import notesById from "./notes.json";

/** What the maker of a course meant by it. */
export interface Notes {
  /** The tiles that its idea rests on. */
  toy: string;
  /** The lines that a hand follows, one for each hedgehog. See `lineOf`. */
  safe: string[];
  daring: string[];
  /** What shuts the daring way. "B 3,4 5,9" fills those corners' box with hedge. */
  shut: string[];
}

export interface TourCourse extends Notes {
  id: string;
  name?: string;
  board: Board;
}

/** Those whose IDs start with one of some words, or all. */
export function tourCourses(starts: string[]): TourCourse[] {
  return Object.entries<Notes>(notesById)
    .filter(([id]) => starts.length === 0 || starts.some((start) => id.startsWith(start)))
    .map(([id, notes]) => ({
      ...notes,
      ...readLevel(readFileSync(`assets/tour/${id}.maze`, "utf8"), [courseFormat]),
      id,
    }));
}

/** With its toy made floor. A raft leaves its water behind, and of several hoglets the first stays. */
export function withoutToy({ board, toy }: Pick<TourCourse, "board" | "toy">): Board {
  const tiles = Array.from(board.tiles, (symbol, cell) => {
    if (!toy.includes(symbol) || cell === board.tiles.indexOf("P")) return symbol;
    return symbol === "R" ? "X" : ".";
  });
  return { ...board, tiles: tiles.join("") };
}

export function withoutDaringWay({ board, shut }: Pick<TourCourse, "board" | "shut">): Board {
  const tiles = Array.from(board.tiles);
  for (const box of shut) {
    const [left = 0, top = 0, right = 0, bottom = 0] = box.slice(2).split(/[ ,]/).map(Number);
    for (let row = top; row <= bottom; row++)
      tiles.fill(box.charAt(0), row * board.width + left, row * board.width + right + 1);
  }
  return { ...board, tiles: tiles.join("") };
}
