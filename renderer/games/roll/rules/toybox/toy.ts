import type { Fault } from "../../../../levels/board/faults";
import type { Ground, Vector } from "../ground";
import type { Body, Run, RunEvent } from "../run";
import type { Landscape } from "./landscape";
import type { Contact } from "./region";
import type { Ways } from "./ways";

/** A course as its toys see it. */
export interface ToyCourse extends Landscape {
  pieces: readonly Piece[];
  ticking: readonly Piece[];
  ways: Ways;
  piecesAt(place: Vector): readonly Piece[];
}

/** A run under rules 2. A step changes a copy of it in place, which keeps a search quick. */
export interface ToyRun extends Run {
  course: ToyCourse;
  bodies: Body[];
  events: RunEvent[];
}

/** The rules of one kind of toy. */
export interface Toy {
  /** Why one of them cannot work where it stands. */
  faultOf?(ground: Ground): Fault<string> | undefined;
  piecesOn(ground: Ground): Piece[];
  hintsOn?(ground: Ground): Hint[];
}

/** What the floor does to a body on it. */
export interface Surface {
  drag: number;
  /** The share of a tilt's pull that takes hold. */
  grip: number;
  /** A pull of its own, in degrees. */
  pull?: Vector;
  /** How far it carries the body in this step. */
  carry?: Vector;
}

/** One toy on a course. It has no state: it goes by the run's clock and by `run.memory`. */
export interface Piece {
  /** A body meets it only while its centre is on one of these. */
  cells: readonly number[];
  /** A loose body that it adds to the run. */
  body?: Body;
  /** A tall piece is a wall. Any other is flown over. */
  isTall?: boolean;
  contactWith?(body: Body, run: ToyRun): Contact | undefined;
  /** Takes the place of the usual bounce. */
  push?(body: Body, contact: Contact, run: ToyRun): void;
  /** Whether it would sooner or later hit a body that lay still. */
  sweeps?(body: Body): boolean;
  surfaceUnder?(body: Body, run: ToyRun): Surface | undefined;
  /** True where it bears a body over a pit, and false where it is a pit itself. */
  bears?(body: Body, run: ToyRun): boolean | undefined;
  /** In each step that a body rolls on it. */
  meet?(body: Body, run: ToyRun): void;
  /** In every step, before anything moves. */
  tick?(run: ToyRun): void;
  /** When a body is about to come back from where it fell. */
  reset?(run: ToyRun, fallen: Body): void;
}

/** What the Hare may hope of a toy on some cells. The rules never read it. */
export interface Hint {
  on: readonly number[];
  /** What crossing those cells costs against open floor, whatever they hold. */
  toll?(run: ToyRun): number;
  /** How far a ball may leap from it. */
  leap?: number;
  /** The run after rolling over it, if that opens a way. */
  pressed?(run: ToyRun): ToyRun | undefined;
  /** Whether a conker is wanted on it. */
  wantsConker?(run: ToyRun): boolean;
  /** Tells apart runs in which it is doing different things. */
  phase?(run: ToyRun): number;
}

/** Notes a step of the clock against a cell. Runs share their memory until one of them changes it. */
export function remember(run: ToyRun, cell: number, steps: number): void {
  run.memory = new Map(run.memory).set(cell, steps);
}

/** The cells up to `reach` away from one, across and down. */
export function cellsAround(ground: Ground, cell: number, reach: number): number[] {
  const { x, y } = ground.centreOf(cell);
  const cells = new Set<number>();
  for (let down = -reach; down <= reach; down++)
    for (let across = -reach; across <= reach; across++) cells.add(ground.cellAt(x + across, y + down));
  return [...cells];
}
