import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { readLevelFile } from "../../electron/files";
import { freshSeed, normalSeed } from "../../renderer/engine/ids/game-id";
import { describeFileProblem } from "../../renderer/engine/system/files";
import { mazeFormat } from "../../renderer/games/maze/level-format";
import { endlessName } from "../../renderer/games/maze/names";
import { describeGivingUp } from "../../renderer/games/maze/narration";
import { generate } from "../../renderer/games/maze/rules/generator";
import { Puzzle } from "../../renderer/games/maze/rules/puzzle";
import { isDifficulty, looseKinds } from "../../renderer/games/maze/rules/setup";
import { generateLoose } from "../../renderer/games/maze/rules/small-generator";
import { spelled } from "../../renderer/games/maze/rules/solver";
import { layoutOf } from "../../renderer/games/roll/course-id";
import { courseFormat } from "../../renderer/games/roll/level-format";
import { pilotRun } from "../../renderer/games/roll/rules/pilot";
import type { Level } from "../../renderer/levels/board/board";
import { LevelError } from "../../renderer/levels/files/level-error";
import { readLevel, writeLevel } from "../../renderer/levels/files/level-file";
import { faultOf } from "../../renderer/levels/files/level-format";
import { describeLevelError } from "../../renderer/levels/files/level-problems";
import { useCompiledEnglish } from "./english";

const usage = `Usage: npm run -s maze -- solve FILE...
       npm run -s maze -- roll FILE...
       npm run -s maze -- generate --seed TEXT --difficulty easy|medium|hard|expert [--kind apples|twins]`;

function refuse(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

function solution({ kind, board }: Level): string {
  if (kind)
    throw new LevelError(1, 1, {
      kind: "unplayable",
      cause: 'this is a course for Roll; use the command "roll"',
    });
  const found = new Puzzle(board).solve();
  // No "moves", since null there means unsolvable.
  if (found === "gave-up") return `{"gaveUp": true, "message": ${JSON.stringify(describeGivingUp())}}`;
  const moves = JSON.stringify(found ? spelled(found.moves) : null);
  // Written by hand because JSON.stringify refuses a bigint.
  return `{"moves": ${found?.moves.length ?? null}, "solution": ${moves}, "shortestSolutions": ${found?.count ?? 0}}`;
}

function pilotTime(level: Level): string {
  const fault = faultOf(level, courseFormat);
  if (fault) throw new LevelError(1, 1, { kind: "unplayable", cause: fault.cause });
  const drive = pilotRun(layoutOf(level));
  return `{"seconds": ${drive ? drive.time / 100 : null}}`;
}

async function report(path: string, answer: (level: Level) => string): Promise<void> {
  // npm runs scripts in the project's folder, and keeps the caller's in INIT_CWD.
  const file = await readLevelFile(resolve(process.env.INIT_CWD ?? "", path));
  if ("problem" in file) return refuse(`${path}: ${describeFileProblem(file.problem, "level")}`);
  try {
    console.log(answer(readLevel(file.text, [mazeFormat, courseFormat])));
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    refuse(`${path}: ${describeLevelError(error)}`);
  }
}

function printGenerated(args: string[]): void {
  const { seed, difficulty, kind } = parseArgs({
    args,
    options: {
      seed: { type: "string", default: freshSeed() },
      difficulty: { type: "string", default: "medium" },
      kind: { type: "string" },
    },
  }).values;
  const level = difficulty.toLowerCase();
  if (!isDifficulty(level)) return refuse(`There is no difficulty "${difficulty}".\n${usage}`);
  const loose = looseKinds.find((each) => each === kind?.toLowerCase());
  if (kind !== undefined && !loose) return refuse(`There is no kind "${kind}".\n${usage}`);
  const generated = loose ? generateLoose(normalSeed(seed), loose, level) : generate(normalSeed(seed), level);
  process.stdout.write(writeLevel({ ...generated, name: endlessName(generated.title) }, mazeFormat));
}

useCompiledEnglish();

const [command, ...args] = process.argv.slice(2);
try {
  if (command === "solve" && args.length > 0) for (const path of args) await report(path, solution);
  else if (command === "roll" && args.length > 0) for (const path of args) await report(path, pilotTime);
  else if (command === "generate") printGenerated(args);
  else refuse(usage);
} catch (error) {
  refuse(`${(error as Error).message}\n${usage}`);
}
