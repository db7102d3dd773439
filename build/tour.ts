import { readFileSync, writeFileSync } from "node:fs";
import { hash } from "../renderer/engine/rules/random";
import type { RecordedTicks } from "../renderer/engine/rules/tick-recorder";
import { rollRules } from "../renderer/games/roll/rules/game";
import type { Board } from "../renderer/levels/board/board";
import { tourCourses } from "./tour/courses";
import { medalTimesFor } from "./tour/medals";
import { bestHare, hareWithApples } from "./tour/search";

// Brings the tour's times and stored runs up to date. The Hare searches a course again if it has been redrawn,
// if a stored run no longer ends on the flag, or if it is named: `npm run -s tour -- t2 t3-01`.

/** A file that holds something for each course, in order of ID. */
class Table<Entry> {
  readonly entries: Record<string, Entry | undefined>;

  constructor(private readonly path: string) {
    this.entries = JSON.parse(readFileSync(path, "utf8")) as Record<string, Entry>;
  }

  set(id: string, entry: Entry): void {
    this.entries[id] = entry;
    const sorted = Object.entries(this.entries).sort(([a], [b]) => a.localeCompare(b));
    writeFileSync(this.path, `${JSON.stringify(Object.fromEntries(sorted), undefined, 2)}\n`);
  }
}

const times = new Table<object>("assets/tour/times.json");
const fastRuns = new Table<RecordedTicks>("assets/tour/hare-runs.json");
/** `drawing` is a hash of the course that the runs were found on. */
const appleRuns = new Table<RecordedTicks & { drawing: number }>("tests/fixtures/tour-apple-runs.json");

function stillFinishes(board: Board, recorded: RecordedTicks | undefined): boolean {
  const run = recorded && rollRules.play(rollRules.start({ rulesVersion: 2, board }), recorded);
  return !!run && run.isFinished && run.falls === 0 && run.steps === recorded.ticks;
}

const named = process.argv.slice(2);
for (const course of tourCourses(named)) {
  const { id, board, safe, daring } = course;
  const drawing = hash(board.tiles);
  const isCurrent =
    appleRuns.entries[id]?.drawing === drawing &&
    [fastRuns, appleRuns].every(({ entries }) => stillFinishes(board, entries[id]));
  if (isCurrent && named.length === 0) continue;
  const [fast, thorough] = [bestHare(board, daring), hareWithApples(board, safe)];
  if (fast && thorough) {
    times.set(id, { hare: fast.time, ...medalTimesFor(course, fast.time) });
    fastRuns.set(id, fast.inputs);
    appleRuns.set(id, { ...thorough.inputs, drawing });
    console.log(id, times.entries[id]);
  } else {
    console.error(`The Hare finds no way through ${id}${fast ? " with its apples" : ""}.`);
    process.exitCode = 1;
  }
}
