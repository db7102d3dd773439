import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { directions } from "../../renderer/engine/direction";
import { Field } from "../../renderer/games/cycles/riders/field";
import { lookAhead } from "../../renderer/games/cycles/riders/lookahead";
import { type ContestBoard, readBoard, readSize } from "./contest-board";

function answer({ width, height, walls, me, rival }: ContestBoard, deadlineMs: number): number {
  const field = new Field(width, height, walls);
  const ways = directions.filter((way) => field.isFree(field.step(me, way)));
  const values = lookAhead(field, me, rival, ways, 100, () => performance.now() > deadlineMs).map(
    (value, index) => value - field.exits(field.step(me, ways[index] ?? 0)) / 2,
  );
  return (ways[values.indexOf(Math.max(...values))] ?? 0) + 1;
}

async function main(): Promise<void> {
  const limitMs = Number(parseArgs({ options: { ms: { type: "string", default: "50" } } }).values.ms);
  if (!(limitMs >= 1 && limitMs < Infinity))
    throw new Error("--ms takes a number of milliseconds, 1 or more");
  // The rest is left for the pipes and for a pause of the garbage collector.
  const thinkMs = Math.max(limitMs * 0.9 - 4, limitMs / 3);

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
