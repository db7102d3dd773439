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

/** Four loose things among mud and rocks, with the flags walled in, so that a search has no end of positions. */
export const crowdedLevel = Array.from({ length: 64 }, (_, y) =>
  Array.from({ length: 64 }, (__, x) => {
    if (y < 3 && x < 4) return y === 1 && x % 3 ? "G" : "W";
    if (x === y && x % 13 === 0) return x < 30 ? "P" : "O";
    const luck = (x * x * 7 + y * y * 13 + x * y) % 17;
    return luck === 0 ? "W" : luck < 3 ? "M" : ".";
  }).join(""),
).join("\n");
