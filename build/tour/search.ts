import { at } from "../../renderer/engine/rules/lists";
import type { Drive } from "../../renderer/games/roll/rules/autopilot";
import { Field, type Try } from "../../renderer/games/roll/rules/hare/field";
import { choicesAfter, driveOf, hare, stepsPerChoice } from "../../renderer/games/roll/rules/hare/hare";
import type { Body } from "../../renderer/games/roll/rules/run";
import { levelInput } from "../../renderer/games/roll/rules/tilt-input";
import { advance, copyOfRun, startToyRun } from "../../renderer/games/roll/rules/toybox/step";
import type { ToyRun } from "../../renderer/games/roll/rules/toybox/toy";
import type { Board } from "../../renderer/levels/board/board";
import { helperFor, isErrandDone } from "./errands";
import { distance, lineOf, type Spot, spotsPerCell } from "./line";

/** How far a hedgehog has come along its line, and the next errand on it. */
interface Progress {
  index: number;
  errand: number;
  /** In cells, for the errands that it has done. */
  credit: number;
}

type CoachedTry = Try & { progress: Progress[] };

const patience = 60;
/** Speed beyond this is likely to miss a turn. */
const pace = { cruise: 24, grip: 14, nerve: 1 };
/** What counts beside the cells that are left: a cell off the line, and a cell a second along it. */
const weights = { astray: 0.35, speed: 0.25 };

function errandAfter(line: Spot[], after: number): number {
  const index = line.findIndex(({ errand }, own) => errand && own > after);
  return index < 0 ? line.length - 1 : index;
}

function progressOf(before: Progress, line: Spot[], body: Body, run: ToyRun): Progress {
  let { index, errand, credit } = before;
  while (errand < line.length - 1 && errand < index + 28 && isErrandDone(line, errand, body, run)) {
    if (at(line, errand).errand === "burrow") index = errand + 1;
    errand = errandAfter(line, errand);
    // The next helper may be far off, which must not make this look like a step back.
    credit += at(line, errand).goal ? 80 : 3;
  }
  const last = Math.min(errand, index + 24);
  for (let other = Math.max(0, index - 12); other <= last; other++)
    if (distance(body, at(line, other)) < distance(body, at(line, index))) index = other;
  return { index, errand, credit };
}

function cellsLeft({ index, errand, credit }: Progress, line: Spot[], body: Body, run: ToyRun): number {
  if (body.isDone) return -10 - credit;
  const [spot, { goal }] = [at(line, index), at(line, errand)];
  const helper = goal && helperFor(goal, body, run);
  const astray = distance(body, spot);
  const isHeld = index === errand;
  const speed = isHeld ? 0 : body.velocity.x * spot.heading.x + body.velocity.y * spot.heading.y;
  const isNear = errand - index < 8 * spotsPerCell;
  const help = helper ? 2 * Math.min(30, isNear ? distance(helper, goal) : Infinity) : 0;
  return (
    (line.length - index) / spotsPerCell +
    (isHeld && !goal ? 1 : weights.astray) * astray +
    Math.max(0, astray - 2.5) -
    weights.speed * (spot.speed - Math.abs(spot.speed - speed)) +
    help -
    credit
  );
}

/**
 * The Hare's search, led by written lines in place of its own guess at the way. That guess knows nothing of
 * a bridge that will have crumbled, and leaves it dithering where a player who knows the course would not.
 */
function coachedHare(
  board: Board,
  texts: string[],
  wantsApples: boolean,
  breadth: number,
): Drive | undefined {
  const start = startToyRun(board);
  const lines = texts
    .slice(0, start.course.starts.length)
    .map((text) => lineOf(text.replace(/@[\d.]+/g, ""), start.course, pace));
  for (const apple of wantsApples ? start.ground.apples : []) {
    const centre = start.ground.centreOf(apple);
    const [spot] = lines
      .flat()
      .filter(({ errand }) => !errand)
      .sort((a, b) => distance(a, centre) - distance(b, centre));
    if (spot) Object.assign(spot, centre, { errand: "prize" });
  }
  const tried = (before: CoachedTry, input: number): CoachedTry[] => {
    const run = copyOfRun(before.run);
    for (let step = 0; step < stepsPerChoice && run.falls === 0 && !run.isFinished; step++)
      advance(run, input);
    if (run.falls > 0) return [];
    const progress = lines.map((line, own) =>
      progressOf(at(before.progress, own), line, at(run.bodies, own), run),
    );
    const left = lines.reduce(
      (sum, line, own) => sum + cellsLeft(at(progress, own), line, at(run.bodies, own), run),
      0,
    );
    const place = [...run.bodies.map((body) => run.course.cellOf(body)), at(progress, 0).errand].join();
    return [{ run, input, before, progress, place, distance: left }];
  };
  const field = new Field(breadth);
  const progress = lines.map((line) => ({ index: 0, errand: errandAfter(line, -1), credit: 0 }));
  let kept: CoachedTry[] = [{ run: start, input: levelInput, distance: Infinity, place: "", progress }];
  for (let [nearest, waited] = [Infinity, 0]; kept.length > 0 && waited < patience; waited++) {
    const tries = kept.flatMap((before) => choicesAfter(before).flatMap((input) => tried(before, input)));
    const [first] = tries
      .filter(
        ({ run }) =>
          run.isFinished && (!wantsApples || run.ground.apples.every((cell) => run.taken.includes(cell))),
      )
      .sort((a, b) => a.run.steps - b.run.steps);
    if (first) return driveOf(first);
    kept = field.pick(
      tries.filter(({ run }) => !run.isFinished),
      waited > 3,
    ) as CoachedTry[];
    const least = Math.min(...kept.map((one) => one.distance));
    if (least < nearest - 0.5) [nearest, waited] = [least, 0];
  }
  return undefined;
}

/** The quicker of the Hare on its own and the Hare led along some lines. */
export function bestHare(board: Board, lines: string[]): Drive | undefined {
  return [hare(board, false, { breadths: [50], budget: 5_000_000 }), coachedHare(board, lines, false, 60)]
    .flatMap((drive) => drive ?? [])
    .sort((a, b) => a.time - b.time)[0];
}

export const hareWithApples = (board: Board, lines: string[]): Drive | undefined =>
  coachedHare(board, lines, true, 30) ?? hare(board, true);
