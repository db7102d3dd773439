import { at } from "../../../../engine/rules/lists";
import type { Hint, ToyRun } from "../toybox/toy";
import { Points } from "./points";

/** How much a conker's distance from where it is wanted counts, beside a hedgehog's from the flag. */
const conkerWeight = 0.6;

/** A hopeful guess at how far a run is from its end, in cells. It knows the toys only by their hints. */
export class Guide {
  private readonly points: Points;
  private readonly hints: Hint[];
  private readonly maps = new Map<string, Float32Array>();
  /** Prizes that may help, and those that the run must take. */
  private readonly prizes: number[];
  private readonly needed: number[];

  constructor({ course, ground }: ToyRun, wantsApples: boolean) {
    this.points = new Points(course);
    this.hints = course.pieces.flatMap(({ hint }) => hint ?? []);
    this.needed = wantsApples ? ground.apples : [];
    this.prizes = [...ground.keys, ...this.needed];
  }

  /** How many maps it has drawn, times their size. */
  get work(): number {
    return this.maps.size * this.points.count;
  }

  /** The same for runs whose prizes and toys stand alike. */
  stageOf(run: ToyRun): string {
    let stage = this.prizes.map((cell) => Number(run.taken.includes(cell))).join("");
    for (const hint of this.hints)
      if (hint.toll) stage += hint.toll(run) === 1 ? "o" : hint.toll(run) < Infinity ? "-" : "x";
    return stage;
  }

  phaseOf(run: ToyRun): number {
    return this.hints.reduce((phase, hint) => (hint.phase ? phase * 31 + hint.phase(run) : phase), 0);
  }

  hasAllNeeded(run: ToyRun): boolean {
    return this.needed.every((cell) => run.taken.includes(cell));
  }

  /** Infinity if there is no hope. */
  distanceOf(run: ToyRun, stage: string): number {
    let total = 0;
    for (const body of run.bodies) {
      if (body.isDone) continue;
      if (body.kind === "hedgehog") total += this.points.costAt(this.mapFor(run, stage), body);
      else {
        const distance = this.points.costAt(this.conkerMapFor(run, stage), body);
        total += conkerWeight * Math.min(distance, 25);
      }
    }
    return total;
  }

  private tollsIn(run: ToyRun): Map<number, number> {
    return new Map(
      this.hints.flatMap(({ on, toll }) =>
        toll ? on.map((cell): [number, number] => [cell, toll(run)]) : [],
      ),
    );
  }

  /** A prize or a switch is an end too, at the cost of going on from there. */
  private mapFor(run: ToyRun, stage = this.stageOf(run)): Float32Array {
    const known = this.maps.get(stage);
    if (known) return known;
    const onwardFrom = (cell: number, after: ToyRun): [number, number] => [
      cell,
      at(this.mapFor(after), this.points.middleOf(cell)),
    ];
    const ends = this.prizes
      .filter((cell) => !run.taken.includes(cell))
      .map((cell) => onwardFrom(cell, { ...run, taken: [...run.taken, cell] }));
    for (const { on, pressed } of this.hints) {
      const after = pressed?.(run);
      if (after) ends.push(...on.map((cell) => onwardFrom(cell, after)));
    }
    if (this.hasAllNeeded(run)) ends.push([run.ground.flag, 0]);
    const map = this.points.costsTo(ends, this.tollsIn(run));
    this.maps.set(stage, map);
    return map;
  }

  private conkerMapFor(run: ToyRun, stage: string): Float32Array {
    const name = `conker ${stage}`;
    const map =
      this.maps.get(name) ??
      this.points.costsTo(
        this.hints.flatMap(({ on, wantsConker }) =>
          wantsConker?.(run) ? on.map((cell): [number, number] => [cell, 0]) : [],
        ),
        this.tollsIn(run),
      );
    this.maps.set(name, map);
    return map;
  }
}
