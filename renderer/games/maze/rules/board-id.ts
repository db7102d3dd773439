import { type Level, rowsOf } from "./board";
import { readLevel } from "./level-file";
import type { Challenge } from "./setup";

/** A level from a file has no seed, so its game ID spells out its limit and its rows. */
export function boardSeed({ limit, board }: Challenge): string {
  return [limit, ...rowsOf(board)].join("/").toLowerCase();
}

export function levelFromBoardSeed(seed: string): Level {
  const [limit, ...rows] = seed.split("/");
  return readLevel(["name:", `moves: ${limit}`, ...rows].join("\n"));
}
