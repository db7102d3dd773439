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
