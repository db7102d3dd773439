import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { directions, neighbour } from "../../renderer/engine/rules/direction";
import { navigate } from "../../renderer/games/cycles/riders/expert/navigator";
import { type ContestBoard, readBoard, readSize } from "./contest-board";

const warmUpMs = 250;

function answer(board: ContestBoard, deadlineMs: number): number {
  const { width, height, walls, me } = board;
  const ways = directions.filter((way) => walls[neighbour(me, way, width, height)] === 0);
  return navigate(board, ways, [], () => performance.now() > deadlineMs) + 1;
}

/** Until it has run for a while, the search is up to ten times slower, and the first moves can decide a game. */
function warmUp(): void {
  const rows = ["1  #", "", "  ###  #", "   #", "   #  2", "", "# ##", "", "  #     #", ""];
  for (let turn = 0; turn < 5; turn++) answer(readBoard(10 + turn, rows), performance.now() + warmUpMs / 5);
}

async function main(): Promise<void> {
  const limitMs = Number(parseArgs({ options: { ms: { type: "string", default: "50" } } }).values.ms);
  if (!(limitMs >= 1 && limitMs < Infinity))
    throw new Error("--ms takes a number of milliseconds, 1 or more");
  // The rest is left for the pipes and for a pause of the garbage collector.
  const thinkMs = Math.max(limitMs * 0.94 - 4, limitMs / 3);

  warmUp();
  let turn: { width: number; height: number; rows: string[]; startMs: number } | undefined;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    if (!turn) {
      if (line.trim() === "") continue;
      const [width, height] = readSize(line);
      turn = { width, height, rows: [], startMs: performance.now() };
    } else if (turn.rows.push(line) === turn.height) {
      process.stdout.write(`${answer(readBoard(turn.width, turn.rows), turn.startMs + thinkMs)}\n`);
      turn = undefined;
    }
  }
}

await main().catch((error: Error) => {
  console.error(`cycles-bot: ${error.message}`);
  process.exit(1);
});
