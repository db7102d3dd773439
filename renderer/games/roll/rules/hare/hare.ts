import { at } from "../../../../engine/rules/lists";
import { TickRecorder } from "../../../../engine/rules/tick-recorder";
import type { Board } from "../../../../levels/board/board";
import { type Drive, keyDegrees } from "../autopilot";
import { timeOf } from "../game";
import { lengthOf } from "../ground";
import { inputKinds, inputOf, levelInput, limited } from "../tilt-input";
import { isInPlay, speedOf } from "../toybox/body";
import { advance, copyOfRun, startToyRun } from "../toybox/step";
import { allRound } from "../toybox/tiles";
import type { ToyRun } from "../toybox/toy";
import { stepsPerSecond } from "../tuning";
import { Guide } from "./guide";

/** The Hare picks a tilt five times a second. */
const stepsPerChoice = stepsPerSecond / 5;
/** Rounding to half degrees must not take a diagonal past what the keys give. */
const tips = allRound.map(([x, y]) =>
  inputOf(x && y ? { x: x * 8, y: y * 8.5 } : { x: x * keyDegrees, y: y * keyDegrees }),
);
/** In cells a second. Some slow and middling runs are always kept, for when every quick one ends in a pit. */
const paces = [
  { below: 1.6, share: 0.2 },
  { below: 4.5, share: 0.25 },
  { below: Infinity, share: 0.55 },
];
const mostPerPlace = 3;
/** In cells for each choice: a place that has been tried for long loses its charm, which leads out of dead ends. */
const boredom = 0.12;
/** What a second in the air is worth, in cells. */
const flightCost = 7;
/** It gives up after this many choices that bring it no nearer. */
const patience = 110;

export interface Effort {
  /** How many runs it keeps going at once, in each try. It stops at the first that finds a way. */
  breadths: readonly number[];
  /** In steps of one body. Work is counted and not timed, so the answer is the same on every machine. */
  budget: number;
}

export const usualEffort: Effort = { breadths: [50, 200], budget: 14_000_000 };

interface Try {
  run: ToyRun;
  input: number;
  before?: Try;
  distance: number;
  /** Where its bodies are and what its toys are doing, coarsely. */
  place: string;
}

/** Finds a way through a course under rules 2, with no fall, by trying tilts on the rules themselves. */
export function hare(
  board: Board,
  wantsApples = false,
  { breadths, budget } = usualEffort,
): Drive | undefined {
  const search = new Search(startToyRun(board), wantsApples, budget);
  for (const breadth of breadths) {
    const found = search.run(breadth);
    if (found) return driveOf(found);
  }
  return undefined;
}

function driveOf(last: Try): Drive | undefined {
  const inputs: number[] = [];
  for (let link = last; link.before; link = link.before) inputs.unshift(link.input);
  const recorder = new TickRecorder(inputKinds);
  const inputAt = (step: number): number => inputs[Math.floor(step / stepsPerChoice)] ?? levelInput;
  for (let step = 0; step < last.run.steps; step++)
    recorder.record(inputAt(step) === inputAt(step - 1) ? [] : [inputAt(step)]);
  const recorded = recorder.take();
  return recorded && { time: timeOf(last.run), inputs: recorded };
}

class Search {
  private readonly guide: Guide;
  private work = 0;

  constructor(
    private readonly start: ToyRun,
    wantsApples: boolean,
    private readonly budget: number,
  ) {
    this.guide = new Guide(start, wantsApples, budget);
  }

  run(breadth: number): Try | undefined {
    const visits = new Map<string, number>();
    let kept = [this.judged(this.start, levelInput)].filter(({ distance }) => distance < Infinity);
    let [nearest, waited] = [Infinity, 0];
    while (kept.length > 0 && waited++ < patience) {
      const tries: Try[] = [];
      for (const before of kept) {
        if (this.work + this.guide.work > this.budget) return undefined;
        tries.push(...this.triesAfter(before));
      }
      const [first] = tries.filter(({ run }) => run.isFinished).sort((a, b) => a.run.steps - b.run.steps);
      if (first) return first;
      kept = bestOf(tries, breadth, visits);
      const distance = Math.min(...kept.map((one) => one.distance));
      if (distance < nearest - 0.5) [nearest, waited] = [distance, 0];
    }
    return undefined;
  }

  private triesAfter(before: Try): Try[] {
    const { bodies, steps } = before.run;
    const moving = bodies.filter(isInPlay);
    const { velocity } = at(moving, 0);
    const brake = inputOf(limited({ x: -4 * velocity.x, y: -4 * velocity.y }, keyDegrees - 0.5));
    const isAloft = moving.every(({ flightLeft }) => flightLeft >= stepsPerChoice);
    const inputs = isAloft ? [before.input] : steps === 0 ? tips : [...tips, brake];
    return inputs.flatMap((input) => {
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
    for (let step = 0; step < steps && run.falls === 0 && !run.isFinished; step++) {
      const { memory } = run;
      advance(run, input);
      for (const body of run.bodies) this.work += 1 + run.course.piecesAt(body).length / 3;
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
      : guide.distanceOf(landed, stage) + (flight / stepsPerSecond) * flightCost;
    const places = run.bodies.map(({ x, y }, index) =>
      index === 0 ? run.course.cellOf({ x, y }) : Math.floor(x / 1.5) * 64 + Math.floor(y / 1.5),
    );
    return { run, input, before, distance, place: `${stage} ${guide.phaseOf(run)} ${places.join()}` };
  }
}

/** The nearest, but of many places and speeds. */
function bestOf(tries: Try[], breadth: number, visits: Map<string, number>): Try[] {
  const ranked = tries
    .map((one) => ({ one, rank: one.distance + boredom * (visits.get(one.place) ?? 0) }))
    .sort((a, b) => a.rank - b.rank);
  const room = paces.map(({ share }) => Math.ceil(share * breadth));
  const [seen, crowds] = [new Set<string>(), new Map<string, number>()];
  const kept: Try[] = [];
  for (const { one } of ranked) {
    const ball = one.run.bodies.find(isInPlay) ?? at(one.run.bodies, 0);
    const pace = paces.findIndex(({ below }) => speedOf(ball) < below);
    const { x, y } = ball.velocity;
    const grain = Math.max(0.8, lengthOf(x, y) / 6);
    const crowd = `${one.place} ${pace}`;
    const likeness = [crowd, ...[ball.x * 2, ball.y * 2, x / grain, y / grain].map(Math.floor)].join();
    const count = crowds.get(crowd) ?? 0;
    if (room[pace] === 0 || seen.has(likeness) || count >= mostPerPlace + breadth / 50) continue;
    room[pace] = at(room, pace) - 1;
    seen.add(likeness);
    crowds.set(crowd, count + 1);
    kept.push(one);
  }
  for (const place of new Set(kept.map((one) => one.place))) visits.set(place, (visits.get(place) ?? 0) + 1);
  return kept;
}
