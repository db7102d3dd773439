import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { hash } from "../renderer/engine/rules/random";
import type { RecordedTicks } from "../renderer/engine/rules/tick-recorder";
import { rollRules, timeOf } from "../renderer/games/roll/rules/game";
import type { Board } from "../renderer/levels/board/board";
import { tourCourses } from "./tour/courses";
import { medalTimesFor } from "./tour/medals";
import { bestHare } from "./tour/search";

// Brings the tour's times and stored runs up to date. The Hare searches a course again if it has been redrawn,
// if a stored run no longer ends on the flag, or if it is named: `npm run -s tour -- t2 t3-01`.

const paths = {
  times: "assets/tour/times.json",
  fast: "assets/tour/hare-runs.json",
  thorough: "tests/fixtures/tour-apple-runs.json",
};
type Runs = Record<string, (RecordedTicks & { drawing?: number }) | undefined>;
const read = (path: string): Runs =>
  existsSync(path) ? (JSON.parse(readFileSync(path, "utf8")) as Runs) : {};
const stored = { fast: read(paths.fast), thorough: read(paths.thorough) };

function stillFinishes(board: Board, recorded: RecordedTicks | undefined): recorded is RecordedTicks {
  const run = recorded && rollRules.play(rollRules.start({ rulesVersion: 2, board }), recorded);
  if (!run?.isFinished || run.falls > 0 || !recorded) return false;
  // A run that now ends sooner is cut short, which saves a search.
  recorded.ticks = run.steps;
  return true;
}

const named = process.argv.slice(2);
const made: Record<keyof typeof paths, Record<string, object>> = { times: {}, fast: {}, thorough: {} };
for (const course of tourCourses([])) {
  const { id, board } = course;
  const drawing = hash(board.tiles);
  const isCurrent = stored.thorough[id]?.drawing === drawing && !named.some((start) => id.startsWith(start));
  const [fast, thorough] = [stored.fast[id], stored.thorough[id]].map((recorded, wantsApples) =>
    isCurrent && stillFinishes(board, recorded) ? recorded : bestHare(board, wantsApples === 1)?.inputs,
  );
  if (!fast || !thorough)
    throw new Error(`The Hare finds no way through ${id}${fast ? " with its apples" : ""}.`);
  const hare = timeOf({ steps: fast.ticks });
  made.times[id] = { hare, ...medalTimesFor(course, hare) };
  made.fast[id] = fast;
  made.thorough[id] = { ...thorough, drawing };
  console.log(id, made.times[id]);
}
for (const file of ["times", "fast", "thorough"] as const)
  writeFileSync(paths[file], `${JSON.stringify(made[file], undefined, 2)}\n`);
