import { at, sum } from "../../../../engine/rules/lists";
import type { Body } from "../run";
import type { Hint, ToyRun } from "../toybox/toy";
import { toys } from "../toys/list";
import { Points } from "./points";

const furthestConker = 25;
/** For a run in which one body must open the way for another: what each thing to do counts, and the way to it. */
const errand = { cost: 40, weight: 3 };
/** It tries every order of so many apples. It takes more than that in one order, the furthest from the flag first. */
const mostLooseApples = 5;

type End = [cell: number, cost: number];

/** A hopeful guess at how far a run is from its end, in cells. It knows the toys only by their hints. */
export class Guide {
  /** In the search's units. */
  work = 0;
  private readonly points: Points;
  private readonly hints: Hint[];
  private readonly maps = new Map<string, Float32Array>();
  private readonly hopeless: Float32Array;
  /** The apples that the run must take. */
  private readonly needed: number[];

  constructor(
    { course, ground }: ToyRun,
    wantsApples: boolean,
    private readonly budget: number,
  ) {
    this.hints = toys.flatMap((toy) => toy.hintsOn?.(ground) ?? []).filter(({ on }) => on.length > 0);
    this.points = new Points(course, this.hints);
    this.hopeless = new Float32Array(this.points.count).fill(Infinity);
    this.needed = wantsApples ? this.furthestFirst(ground.apples, ground.flag) : [];
  }

  /** The same for runs whose prizes and toys stand alike. */
  stageOf(run: ToyRun): string {
    this.work += (this.hints.length + (this.needed.length * run.taken.length) / 50) / 8;
    let stage = this.prizesLeft(run).join();
    this.hints.forEach((hint, index) => {
      const toll = hint.toll?.(run);
      if (toll === 1) stage += ` ${index}`;
    });
    return `${stage} ${run.bodies.some(({ kind, isDone }) => kind === "conker" && !isDone)}`;
  }

  phaseOf(run: ToyRun): number {
    return this.hints.reduce((phase, hint) => (hint.phase ? phase * 31 + hint.phase(run) : phase), 0);
  }

  hasAllNeeded(run: ToyRun): boolean {
    return this.needed.every((cell) => run.taken.includes(cell));
  }

  /** Infinity if there is no hope. The nearest conker's way to where it is wanted counts `conkerWeight` times. */
  distanceOf(run: ToyRun, stage: string, conkerWeight: number): number {
    const hedgehogs = run.bodies.filter(({ kind, isDone }) => kind === "hedgehog" && !isDone);
    const conkers = run.bodies.filter(({ kind, isDone }) => kind === "conker" && !isDone);
    const costsOn = (map: Float32Array, bodies: Body[]): number[] =>
      bodies.map((body) =>
        this.points.costAt(map, body.fallLeft > 0 ? run.ground.centreOf(body.home) : body),
      );
    const conker =
      conkers.length > 0 ? Math.min(...costsOn(this.conkerMapFor(run, stage), conkers)) : Infinity;
    const alone = sum(costsOn(this.mapFor(run, stage), hedgehogs));
    if (alone < Infinity)
      return alone + (conkers.length > 0 ? conkerWeight * Math.min(conker, furthestConker) : 0);
    if (hedgehogs.length + conkers.length < 2) return Infinity;
    const nearest = Math.min(conker, ...costsOn(this.errandMapFor(run, stage), hedgehogs));
    const afterwards = sum(costsOn(this.openMapFor(run, stage), hedgehogs));
    return afterwards + errand.weight * nearest + errand.cost * (1 + this.prizesLeft(run).length);
  }

  private furthestFirst(cells: number[], flag: number): number[] {
    const open = this.hints.flatMap(({ on, toll }) => (toll ? on.map((cell): End => [cell, 1]) : []));
    const map = this.points.costsTo([[flag, 0]], new Map(open));
    const costOf = (cell: number): number => Math.min(1e6, at(map, this.points.middleOf(cell)));
    return cells.toSorted((a, b) => costOf(b) - costOf(a));
  }

  /** Those worth going for next. */
  private prizesLeft({ ground, taken }: ToyRun): number[] {
    const isLeft = (cell: number): boolean => !taken.includes(cell);
    const apples =
      this.needed.length > mostLooseApples ? (this.needed.find(isLeft) ?? []) : this.needed.filter(isLeft);
    return ground.keys.filter(isLeft).concat(apples);
  }

  private drawn(name: string, run: ToyRun, ends: () => End[]): Float32Array {
    const known = this.maps.get(name);
    if (known) return known;
    // Counted first, since one map may need a long chain of others.
    this.work += 4 * this.points.count + this.points.linkCount / 4;
    if (this.work > this.budget) return this.hopeless;
    const tolls = this.hints.flatMap(({ on, toll }) => {
      const cost = toll?.(run);
      return cost ? on.map((cell): End => [cell, cost]) : [];
    });
    const map = this.points.costsTo(ends(), new Map(tolls));
    this.maps.set(name, map);
    return map;
  }

  /** A prize or a switch is an end too, at the cost of going on from there. */
  private mapFor(run: ToyRun, stage = this.stageOf(run)): Float32Array {
    const onwardFrom = (cells: readonly number[], after: ToyRun | undefined): End[] => {
      const map = after && this.mapFor(after);
      return map ? cells.map((cell) => [cell, at(map, this.points.middleOf(cell))]) : [];
    };
    return this.drawn(stage, run, () => [
      ...this.prizesLeft(run).flatMap((cell) => onwardFrom([cell], { ...run, taken: [...run.taken, cell] })),
      ...this.hints.flatMap(({ on, pressed }) => onwardFrom(on, pressed?.(run))),
      ...(this.hasAllNeeded(run) ? [[run.ground.flag, 0] satisfies End] : []),
    ]);
  }

  /** To the flag, as if another body had done all that there is to do. */
  private openMapFor(run: ToyRun, stage: string): Float32Array {
    const name = `open ${stage}`;
    const opened = (): ToyRun =>
      this.hints.reduce<ToyRun>((before, { pressed }) => pressed?.(before) ?? before, {
        ...run,
        taken: [...run.ground.keys, ...this.needed],
      });
    const map = this.maps.get(name) ?? this.mapFor(opened());
    this.maps.set(name, map);
    return map;
  }

  private errandMapFor(run: ToyRun, stage: string): Float32Array {
    return this.drawn(`errand ${stage}`, run, () =>
      [...this.prizesLeft(run), ...this.hints.flatMap(({ on, pressed }) => (pressed?.(run) ? on : []))].map(
        (cell) => [cell, 0],
      ),
    );
  }

  private conkerMapFor(run: ToyRun, stage: string): Float32Array {
    return this.drawn(`conker ${stage}`, run, () =>
      this.hints.flatMap(({ on, wantsConker }) => (wantsConker?.(run) ? on : [])).map((cell) => [cell, 0]),
    );
  }
}
