import { hash } from "../../engine/rules/random";
import type { Board, Level } from "../../levels/board/board";
import { boardSeed } from "../../levels/files/board-id";
import { readLevel } from "../../levels/files/level-file";
import { courseFormat } from "./level-format";

/** A course from a file has no seed, so its game ID spells out its rows, as a level's does. */
export function courseSeed(board: Board): string {
  return boardSeed("roll", board);
}

export function courseFromSeed(seed: string): Level {
  const [kind, ...rows] = seed.split("/");
  // Read as a maze, it could have twins, and a run on it could not be loaded again.
  return readLevel([`kind: ${kind?.replace(/^maze$/i, "roll")}`, ...rows].join("\n"), [courseFormat]);
}

export const ownRecordKey = (board: Board): string => `own${hash(courseSeed(board)) >>> 0}`;
export const isOwnRecordKey = (key: string): boolean => key.startsWith("own");
