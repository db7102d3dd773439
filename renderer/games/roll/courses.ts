import { i18n } from "@lingui/core";
import pilotTimes from "../../../assets/courses/pilot-times.json";
import { at } from "../../engine/rules/lists";
import { hash } from "../../engine/rules/random";
import { readLevel } from "../../levels/files/level-file";
import { courseFormat } from "./level-format";
import { setNames } from "./narration";
import type { RollSetup } from "./rules/game";
import { awards } from "./saves";

const files = import.meta.glob<string>("../../../assets/courses/*.maze", {
  query: "?raw",
  import: "default",
  eager: true,
});
const texts = new Map(
  Object.entries(files).map(([path, text]) => [path.replace(/^.*\/|\.maze$/g, ""), text]),
);
/** Worked out ahead, so that a course starts at once. A test holds them to the autopilot. */
const times: Record<string, number | undefined> = pilotTimes;

/** "2-05" is the fifth course of the second set. */
export const courseIds = [...texts.keys()].sort();

/** Counted from 0. */
export const setOf = (courseId: string): number => Number.parseInt(courseId) - 1;

/** The set whose look a course has. */
export function lookFor(setup: RollSetup): number {
  return setup.mode === "course" ? setOf(setup.courseId) : lookOfName(setup.name);
}

/** An own course's look follows its name, so that editing never changes it. */
export const lookOfName = (name: string): number => (hash(name) >>> 0) % setNames().length;

export function courseSetup(courseId: string): RollSetup {
  const text = texts.get(courseId);
  if (text === undefined) throw new Error(i18n.t("Roll has no course “{courseId}”.", { courseId }));
  const { name = courseId, board } = readLevel(text, [courseFormat]);
  return { rulesVersion: 1, mode: "course", courseId, name, board, pilotTime: times[courseId] ?? null };
}

export const coursesIn = (set: number): string[] => courseIds.filter((id) => setOf(id) === set);

/** The first without a medal, or else the first without gold. */
export function nextCourse(among = courseIds): string {
  return (
    among.find((id) => !awards.value[id]) ??
    among.find((id) => awards.value[id]?.medal !== "gold") ??
    at(among, 0)
  );
}
