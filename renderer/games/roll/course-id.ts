import { hash } from "../../engine/rules/random";
import type { Level } from "../../levels/board/board";
import { boardSeed } from "../../levels/files/board-id";
import { readLevel } from "../../levels/files/level-file";
import { courseFormat } from "./level-format";
import { rulesVersionOf } from "./rules/faults";
import type { Layout } from "./rules/game";

export const layoutOf = (level: Level): Layout => ({
  rulesVersion: rulesVersionOf(level),
  board: level.board,
});

/** A course from a file has no seed, so its game ID spells out its rules and its rows. */
export function courseSeed({ rulesVersion, board }: Layout): string {
  return boardSeed(rulesVersion === 1 ? "roll" : `roll${rulesVersion}`, board);
}

export function courseFromSeed(seed: string): Level {
  const [firstPart = "", ...rows] = seed.split("/");
  // Read as a maze, it could have twins, and a run on it could not be loaded again.
  const headers = firstPart.replace(/^maze$/i, "roll").replace(/(?<=^roll)(?=\d)/i, "\nrules: ");
  return readLevel([`kind: ${headers}`, ...rows].join("\n"), [courseFormat]);
}

export const ownRecordKey = (layout: Layout): string => `own${hash(courseSeed(layout)) >>> 0}`;
export const isOwnRecordKey = (key: string): boolean => key.startsWith("own");
