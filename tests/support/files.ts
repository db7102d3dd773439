import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const folders = [];
process.on("exit", () =>
  folders.forEach((folder) => rmSync(folder, { recursive: true, force: true, maxRetries: 3 })),
);

export function scratchFolder() {
  folders.push(mkdtempSync(join(tmpdir(), "tiltcade-")));
  return folders.at(-1);
}

export function scratchFile(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** Solved by right, down, left and up, in that order. */
export const spiral =
  "name: Spiral\nmoves: 5\nBBBBBBB\nBP....B\nBWW...B\nBG....B\nB.....B\nB.....B\nBBBBBBB\n";

/** The solver's worst case: every one of 64×64 cells is a stop, with each set of four keys. */
export const hugeLevel = Array.from({ length: 64 }, (_, row) => {
  const start = { 0: "PDGW", 1: "MWW", 63: "MWW", 3: "MMMK", 9: "MK", 55: "MMMMMK", 60: "K" }[row] ?? "";
  return start.padEnd(64, "M");
}).join("\n");
