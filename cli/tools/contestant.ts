import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { setTimeout as delay } from "node:timers/promises";
import type { Direction } from "../../renderer/engine/rules/direction";
import { type ContestBoard, writeBoard } from "./contest-board";

/** A program's first answer includes its start-up. */
const startUpMs = 10_000;

/** A program that speaks the contest's protocol, with a record of how it has answered. */
export class Contestant {
  private readonly answerTimesMs: number[] = [];
  private forfeits = 0;

  constructor(
    private readonly command: string,
    private readonly forfeitMs: number,
  ) {}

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
          delay(isFirst ? startUpMs : this.forfeitMs, undefined, { ref: false }),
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

  describeAnswers(): string {
    const times = this.answerTimesMs.toSorted((a, b) => a - b);
    const [median, slow, slowest] = [0.5, 0.99, 1].map((share) =>
      (times[Math.ceil(share * times.length) - 1] ?? 0).toFixed(1),
    );
    return `answered in ${median} ms at the median, ${slow} at the 99th percentile and ${slowest} at worst; ${this.forfeits} forfeits`;
  }
}
