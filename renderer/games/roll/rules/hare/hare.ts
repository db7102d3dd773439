import { at } from "../../../../engine/rules/lists";
import { TickRecorder } from "../../../../engine/rules/tick-recorder";
import type { Board } from "../../../../levels/board/board";
import { type Drive, keyDegrees } from "../autopilot";
import { timeOf } from "../game";
import { inputKinds, inputOf, levelInput, limited } from "../tilt-input";
import { isInPlay } from "../toybox/body";
import { advance, copyOfRun, startToyRun } from "../toybox/step";
import { allRound } from "../toybox/tiles";
import type { ToyRun } from "../toybox/toy";
import { stepsPerSecond } from "../tuning";
import { Field, type Try } from "./field";
import { Guide } from "./guide";

/** The Hare picks a tilt five times a second. */
export const stepsPerChoice = stepsPerSecond / 5;
/** Rounding to half degrees must not take a diagonal past what the keys give. */
const tips = allRound.map(([x, y]) =>
  inputOf(x && y ? { x: x * 8, y: y * 8.5 } : { x: x * keyDegrees, y: y * keyDegrees }),
);
/** What a second in the air is worth, in cells. */
const flightCost = 7;
/** It gives up after this many choices that bring it no nearer. */
const patience = 110;
/** After this many it counts as stuck. */
const stuckAfter = 3;
/** It herds the conkers first, and then sees whether it is quicker to ignore them. */
const conkerWeights = [2, 0];
/** What judging and ranking a run costs, in steps of one body. */
const workPerTry = 15;

export interface Effort {
  /** How many runs it keeps going at once, in each try. It stops at the first that finds a way. */
  breadths: readonly number[];
  /** In steps of one body. Work is counted and not timed, so the answer is the same on every machine. */
  budget: number;
}

const usualEffort: Effort = { breadths: [50, 200], budget: 14_000_000 };

/** Finds a way through a course under rules 2, with no fall, by trying tilts on the rules themselves. */
export function hare(
  board: Board,
  wantsApples = false,
  { breadths, budget } = usualEffort,
): Drive | undefined {
  const start = startToyRun(board);
  const search = new Search(start, wantsApples, budget);
  const hasConkers = start.bodies.some(({ kind }) => kind === "conker");
  for (const breadth of breadths) {
    let found: Try | undefined;
    for (const weight of hasConkers ? conkerWeights : [0])
      found = search.run(breadth, weight, found?.run.steps) ?? found;
    if (found) return driveOf(found);
  }
  return undefined;
}

export function driveOf(last: Try): Drive | undefined {
  const inputs: number[] = [];
  for (let link = last; link.before; link = link.before) inputs.unshift(link.input);
  const recorder = new TickRecorder(inputKinds);
  const inputAt = (step: number): number => inputs[Math.floor(step / stepsPerChoice)] ?? levelInput;
  for (let step = 0; step < last.run.steps; step++)
    recorder.record(inputAt(step) === inputAt(step - 1) ? [] : [inputAt(step)]);
  const recorded = recorder.take();
  return recorded && { time: timeOf(last.run), inputs: recorded };
}

/** The tilts that are worth trying next. */
export function choicesAfter(before: Try): number[] {
  const { bodies, steps } = before.run;
  const moving = bodies.filter(isInPlay);
  const { velocity } = at(moving, 0);
  const brake = inputOf(limited({ x: -4 * velocity.x, y: -4 * velocity.y }, keyDegrees - 0.5));
  const isAloft = moving.every(({ flightLeft }) => flightLeft >= stepsPerChoice);
  return isAloft ? [before.input] : steps === 0 ? tips : [...tips, brake];
}

class Search {
  private readonly guide: Guide;
  /** What a step of one body costs there. */
  private readonly workByCell: number[];
  private work = 0;
  private conkerWeight = 0;

  constructor(
    private readonly start: ToyRun,
    wantsApples: boolean,
    private readonly budget: number,
  ) {
    this.guide = new Guide(start, wantsApples, budget);
    const { course, ground } = start;
    this.workByCell = course.surfaces.map((_, cell) => {
      const centre = ground.centreOf(cell);
      const slope = course.heights.lieAt(centre).height === 0 ? 0 : 1.5;
      return 1 + slope + course.piecesAt(centre).length / 3 + course.walls.segmentsNear(cell) / 40;
    });
  }

  /** Only a way of fewer steps than `toBeat` counts. */
  run(breadth: number, conkerWeight: number, toBeat = Infinity): Try | undefined {
    this.conkerWeight = conkerWeight;
    const field = new Field(breadth);
    let kept = [this.judged(this.start, levelInput)].filter(({ distance }) => distance < Infinity);
    let [nearest, waited] = [Infinity, 0];
    while (kept.length > 0 && waited++ < patience && at(kept, 0).run.steps < toBeat) {
      const tries: Try[] = [];
      for (const before of kept) {
        if (this.work + this.guide.work > this.budget) return undefined;
        tries.push(...this.triesAfter(before));
      }
      const [first] = tries.filter(({ run }) => run.isFinished).sort((a, b) => a.run.steps - b.run.steps);
      if (first) return first.run.steps < toBeat ? first : undefined;
      kept = field.pick(tries, waited > stuckAfter);
      const distance = Math.min(...kept.map((one) => one.distance));
      if (distance < nearest - 0.5) [nearest, waited] = [distance, 0];
    }
    return undefined;
  }

  private triesAfter(before: Try): Try[] {
    return choicesAfter(before).flatMap((input) => {
      const run = this.after(before.run, input, stepsPerChoice);
      const next = this.isSpoilt(run) ? undefined : this.judged(run, input, before);
      return next && next.distance < Infinity ? next : [];
    });
  }

  private isSpoilt(run: ToyRun): boolean {
    return run.falls > 0 || (run.isFinished && !this.guide.hasAllNeeded(run));
  }

  private after(before: ToyRun, input: number, steps: number): ToyRun {
    const run = copyOfRun(before);
    this.work += workPerTry;
    for (let step = 0; step < steps && run.falls === 0 && !run.isFinished; step++) {
      const { memory } = run;
      const passes = advance(run, input);
      for (const body of run.bodies) this.work += passes * at(this.workByCell, run.course.cellOf(body));
      if (run.memory !== memory) this.work += memory.size / 8;
    }
    return run;
  }

  /** A run in the air is judged by where it comes down. */
  private judged(run: ToyRun, input: number, before?: Try): Try {
    const { guide } = this;
    const flight = Math.max(
      ...run.bodies.map(({ kind, flightLeft }) => (kind === "hedgehog" ? flightLeft : 0)),
    );
    const landed = flight > 0 ? this.after(run, input, flight) : run;
    const stage = guide.stageOf(landed);
    const distance = this.isSpoilt(landed)
      ? Infinity
      : guide.distanceOf(landed, stage, this.conkerWeight) + (flight / stepsPerSecond) * flightCost;
    const places = run.bodies.map(({ x, y }, index) =>
      index === 0 ? run.course.cellOf({ x, y }) : Math.floor(x / 1.5) * 64 + Math.floor(y / 1.5),
    );
    return { run, input, before, distance, place: `${stage} ${guide.phaseOf(run)} ${places.join()}` };
  }
}
