import { type Level, rowsOf } from "./board";
import { readLevel } from "./level-file";
import type { MazeSetup } from "./setup";

/** A level from a file has no seed, so its game ID spells out its limit and its rows. */
export function boardSeed({ limit, board }: MazeSetup): string {
  return [limit, ...rowsOf(board)].join("/").toLowerCase();
}

export function levelFromBoardSeed(seed: string): Level {
  const [limit, ...rows] = seed.split("/");
  return readLevel(["name: Shared level", `moves: ${limit}`, ...rows].join("\n"));
}
