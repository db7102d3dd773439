import { parseArgs } from "node:util";
import { neighbour } from "../../renderer/engine/rules/direction";
import { at } from "../../renderer/engine/rules/lists";
import { Random } from "../../renderer/engine/rules/random";
import { largestSide } from "./contest-board";
import { Contestant } from "./contestant";
import { describeScore } from "./match-score";

const usage = `Usage: npm run -s cycles-referee -- [--games 100] [--size 20] [--seed TEXT] [--forfeit-ms 1000] "COMMAND A" "COMMAND B"`;

interface Match {
  contestants: Contestant[];
  games: number;
  size: number;
  seed: string;
}

/** Undefined if the arguments do not describe a valid match. */
function readMatch(): Match | undefined {
  try {
    const { values, positionals: commands } = parseArgs({
      allowPositionals: true,
      options: {
        games: { type: "string", default: "100" },
        size: { type: "string", default: "20" },
        seed: { type: "string", default: "match" },
        "forfeit-ms": { type: "string", default: "1000" },
      },
    });
    const [games, size, forfeitMs] = [
      Number(values.games),
      Number(values.size),
      Number(values["forfeit-ms"]),
    ];
    const isSize = Number.isInteger(size) && size >= 5 && size <= largestSide;
    if (!(commands.length === 2 && games >= 1 && forfeitMs >= 1 && isSize)) return undefined;
    const contestants = commands.map((command) => new Contestant(command, forfeitMs));
    return { contestants, games, size, seed: values.seed };
  } catch {
    return undefined;
  }
}

/** Two different cells that are not mirror images: from mirrored starts, copying the rival forces a draw. */
function randomStarts(random: Random, size: number): number[] {
  const draw = (): number => random.between(1, size - 2);
  const folded = (a: number, b: number): string =>
    [a, b]
      .map((each) => Math.min(each, size - 1 - each))
      .sort((p, q) => p - q)
      .join();
  for (;;) {
    const [x, y, otherX, otherY] = [draw(), draw(), draw(), draw()];
    if (folded(x, y) !== folded(otherX, otherY)) return [y * size + x, otherY * size + otherX];
  }
}

/** Returns the first contestant's points. They are asked in turn, so that each has a processor to itself. */
async function playGame(contestants: Contestant[], size: number, starts: number[]): Promise<number> {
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

async function playMatch({ contestants, games, size, seed }: Match): Promise<void> {
  const points: number[] = [];
  for (let game = 0; game < games; game++) {
    // Each start is played twice, once from each seat.
    const starts = randomStarts(new Random(`${seed}:${game >> 1}`), size);
    points.push(await playGame(contestants, size, game % 2 ? starts.reverse() : starts));
    console.error(`game ${game + 1}: ${points.at(-1)}`);
  }
  console.log(`A: ${describeScore(points)}`);
  for (const [index, contestant] of contestants.entries())
    console.log(`${"AB"[index]} ${contestant.describeAnswers()}`);
}

const match = readMatch();
if (match) await playMatch(match);
else {
  console.error(usage);
  process.exitCode = 1;
}
