import { at } from "../../renderer/engine/rules/lists";
import type { Vector } from "../../renderer/games/roll/rules/ground";
import type { Body } from "../../renderer/games/roll/rules/run";
import type { ToyRun } from "../../renderer/games/roll/rules/toybox/toy";
import { openSteps, stepsToShut } from "../../renderer/games/roll/rules/toys/timed-gate";
import { distance, type Spot } from "./line";

/** The other body that is nearest to where one is wanted. */
export function helperFor(goal: Vector, body: Body, { bodies }: ToyRun): Body | undefined {
  return bodies
    .filter((other) => other !== body && !other.isDone)
    .sort((a, b) => distance(a, goal) - distance(b, goal))[0];
}

/** For a body that has come to that point of its line. */
export function isErrandDone(line: Spot[], index: number, body: Body, run: ToyRun): boolean {
  const spot = at(line, index);
  const { errand, goal } = spot;
  if (errand === "burrow") return distance(body, at(line, index + 1)) < 3.5;
  if (errand === "prize") return run.taken.includes(run.course.cellOf(spot));
  if (!goal) return stepsToShut(run) > 0.9 * openSteps;
  if (run.course.pits.contains(goal)) return run.memory.has(run.course.cellOf(goal));
  return distance(helperFor(goal, body, run) ?? goal, goal) < 0.9;
}
