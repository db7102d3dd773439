import { i18n } from "@lingui/core";
import { at } from "../../engine/rules/lists";
import { hash } from "../../engine/rules/random";
import { readLevel } from "../../levels/files/level-file";
import { courseIds, courseTimes, isOnTour, setOf } from "./course-times";
import { courseFormat } from "./level-format";
import { setNames } from "./narration";
import type { RollSetup } from "./rules/game";
import { awards } from "./saves";

const files = import.meta.glob<string>("../../../assets/{courses,tour}/*.maze", {
  query: "?raw",
  import: "default",
  eager: true,
});
const texts = new Map(
  Object.entries(files).map(([path, text]) => [path.replace(/^.*\/|\.maze$/g, ""), text]),
);

/** The set whose look a course has. */
export function lookFor(setup: RollSetup): number {
  return setup.mode === "course" ? setOf(setup.courseId) : lookOfName(setup.name);
}

/** An own course's look follows its name, so that editing never changes it. */
export const lookOfName = (name: string): number => (hash(name) >>> 0) % setNames().length;

export function courseSetup(courseId: string): RollSetup {
  const [text, times] = [texts.get(courseId), courseTimes.get(courseId)];
  if (text === undefined || !times) throw new Error(i18n.t("Roll has no course “{courseId}”.", { courseId }));
  const { name = courseId, board } = readLevel(text, [courseFormat]);
  return { ...times, mode: "course", courseId, name, board };
}

/** The first without a medal, or else the first without gold. */
export function nextCourse(among = courseIds.filter(isOnTour)): string {
  return (
    among.find((id) => !awards.value[id]) ??
    among.find((id) => awards.value[id]?.medal !== "gold") ??
    at(among, 0)
  );
}
