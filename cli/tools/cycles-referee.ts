import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { setTimeout as delay } from "node:timers/promises";
import { parseArgs } from "node:util";
import { type Direction, neighbour } from "../../renderer/engine/direction";
import { at } from "../../renderer/engine/lists";
import { Random } from "../../renderer/engine/random";
import { type ContestBoard, largestSide, writeBoard } from "./contest-board";
import { describeScore } from "./match-score";

const usage = `Usage: npm run -s cycles-referee -- [--games 100] [--size 20] [--seed TEXT] [--forfeit-ms 1000] "COMMAND A" "COMMAND B"`;
/** A program's first answer includes its start-up. */
const startUpMs = 10_000;

const { values, positionals: commands } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: "string", default: "100" },
    size: { type: "string", default: "20" },
    seed: { type: "string", default: "match" },
    "forfeit-ms": { type: "string", default: "1000" },
  },
});
const [games, size, forfeitMs] = [Number(values.games), Number(values.size), Number(values["forfeit-ms"])];

class Contestant {
  readonly answerTimesMs: number[] = [];
  forfeits = 0;

  constructor(private readonly command: string) {}

  /** Starts the program for one game. */
  enter(): { ask(board: ContestBoard): Promise<Direction | undefined>; leave(): void } {
    const child = spawn(this.command, {
      shell: true,
      cwd: process.env.INIT_CWD,
      stdio: ["pipe", "pipe", "ignore"],
    });
    // A program that has died shows up as a missing answer.
    child.stdin.on("error", () => {});
    const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    let isFirst = true;
    return {
      ask: async (board) => {
        const startMs = performance.now();
        child.stdin.write(writeBoard(board));
        const line = await Promise.race([
          lines.next(),
          delay(isFirst ? startUpMs : forfeitMs, undefined, { ref: false }),
        ]);
        if (!isFirst) this.answerTimesMs.push(performance.now() - startMs);
        isFirst = false;
        const answer = String(line?.value).trim();
        if (/^[1-4]$/.test(answer)) return (Number(answer) - 1) as Direction;
        this.forfeits++;
        return undefined;
      },
      leave() {
        child.stdin.end();
        child.stdout.destroy();
        child.kill();
      },
    };
  }
}

/** Two different cells that are not mirror images, since any rider can draw from those. */
function randomStarts(random: Random): number[] {
  for (;;) {
    const [x, y, otherX, otherY] = [0, 0, 0, 0].map(() => random.between(1, size - 2)) as [
      number,
      number,
      number,
      number,
    ];
    const folded = (a: number, b: number): string =>
      [a, b]
        .map((each) => Math.min(each, size - 1 - each))
        .sort((p, q) => p - q)
        .join();
    if (folded(x, y) !== folded(otherX, otherY)) return [y * size + x, otherY * size + otherX];
  }
}

/** Returns the first contestant's points. They are asked in turn, so that each has a processor to itself. */
async function playGame(contestants: Contestant[], starts: number[]): Promise<number> {
  const isBorder = (cell: number): boolean =>
    [cell % size, Math.floor(cell / size)].some((each) => each === 0 || each === size - 1);
  const walls = Uint8Array.from({ length: size * size }, (_, cell) => Number(isBorder(cell)));
  const seats = contestants.map((contestant) => contestant.enter());
  for (let cells = starts; ;) {
    for (const cell of cells) walls[cell] = 1;
    const targets: number[] = [];
    for (const [seat, { ask }] of seats.entries()) {
      const me = at(cells, seat);
      const way = await ask({ width: size, height: size, walls, me, rival: at(cells, 1 - seat) });
      targets.push(way === undefined ? me : neighbour(me, way, size, size));
    }
    const [firstIsOut, secondIsOut] = targets.map(
      (target) => walls[target] === 1 || targets[0] === targets[1],
    );
    cells = targets;
    if (!firstIsOut && !secondIsOut) continue;
    for (const { leave } of seats) leave();
    return firstIsOut === secondIsOut ? 0.5 : Number(secondIsOut);
  }
}

if (
  commands.length !== 2 ||
  !(games >= 1 && forfeitMs >= 1 && Number.isInteger(size) && size >= 5 && size <= largestSide)
) {
  console.error(usage);
  process.exit(1);
}
const contestants = commands.map((command) => new Contestant(command));
const points: number[] = [];
for (let game = 0; game < games; game++) {
  // Each start is played twice, once from each seat.
  const starts = randomStarts(new Random(`${values.seed}:${game >> 1}`));
  points.push(await playGame(contestants, game % 2 ? starts.reverse() : starts));
  console.error(`game ${game + 1}: ${points.at(-1)}`);
}
console.log(`A: ${describeScore(points)}`);
for (const [index, { answerTimesMs, forfeits }] of contestants.entries()) {
  answerTimesMs.sort((a, b) => a - b);
  const [median, slow, slowest] = [0.5, 0.99, 1].map((share) =>
    (answerTimesMs[Math.ceil(share * answerTimesMs.length) - 1] ?? 0).toFixed(1),
  );
  console.log(
    `${"AB"[index]} answered in ${median} ms at the median, ${slow} at the 99th percentile and ${slowest} at worst; ${forfeits} forfeits`,
  );
}
