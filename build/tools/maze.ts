import { resolve } from "node:path";
import { readLevelFile } from "../../electron/files";
import { LevelError, readLevel } from "../../renderer/games/maze/rules/level-file";
import { Terrain } from "../../renderer/games/maze/rules/slide";
import { Solver, spelled } from "../../renderer/games/maze/rules/solver";

const usage = `Usage: npm run -s maze -- solve FILE...`;

function refuse(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

async function solve(path: string): Promise<void> {
  // npm runs scripts in the project's folder, and keeps the caller's in INIT_CWD.
  const file = await readLevelFile(resolve(process.env.INIT_CWD ?? "", path));
  if ("problem" in file) return refuse(`${path}: ${file.problem}`);
  try {
    const found = new Solver(new Terrain(readLevel(file.text).board)).solve();
    const solution = JSON.stringify(found ? spelled(found.moves) : null);
    // Written by hand because JSON.stringify refuses a bigint.
    console.log(
      `{"moves": ${found?.moves.length ?? null}, "solution": ${solution}, "shortestSolutions": ${found?.count ?? 0}}`,
    );
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    refuse(`${path}: ${error.message}`);
  }
}

const [command, ...args] = process.argv.slice(2);
if (command === "solve" && args.length > 0) for (const path of args) await solve(path);
else refuse(usage);
