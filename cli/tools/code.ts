import { parseArgs } from "node:util";
import { freshSeed, normalSeed } from "../../renderer/engine/ids/game-id";
import { countsOf } from "../../renderer/games/code/rules/lock";
import { makeRiddle, riddleLevels } from "../../renderer/games/code/rules/riddle";

const usage = "Usage: npm run -s code -- riddle --seed TEXT --difficulty easy|medium|hard";

function riddleLine(args: string[]): string {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      seed: { type: "string", default: freshSeed() },
      difficulty: { type: "string", default: "medium" },
    },
  });
  if (positionals.join() !== "riddle") throw new Error('The only command is "riddle".');
  const level = riddleLevels.find((each) => each === values.difficulty.toLowerCase());
  if (!level) throw new Error(`There is no difficulty "${values.difficulty}".`);
  const { lock, rows, answer } = makeRiddle(normalSeed(values.seed), level);
  const clues = rows.map((row) => ({ guess: row.guess, ...countsOf(row) }));
  return JSON.stringify({ places: lock.places, symbols: lock.symbols, clues, answer }).replace(
    /[:,]/g,
    "$& ",
  );
}

try {
  console.log(riddleLine(process.argv.slice(2)));
} catch (error) {
  console.error(`${(error as Error).message}\n${usage}`);
  process.exitCode = 1;
}
