import pilotTimes from "../../../assets/courses/pilot-times.json";
import tourTimes from "../../../assets/tour/times.json";
import type { MedalTimes, Timed } from "./rules/medals";

const tour: Record<string, MedalTimes & { hare: number }> = tourTimes;

/** Every shipped course by its ID, the tour first. The times are worked out ahead, and tests hold them to stored runs. */
export const courseTimes = new Map<string, Timed>([
  ...Object.entries(tour).map(([id, { hare, gold, silver }]): [string, Timed] => [
    id,
    { rulesVersion: 2, pilotTime: hare, medalTimes: { gold, silver } },
  ]),
  ...Object.entries(pilotTimes).map(([id, pilotTime]): [string, Timed] => [
    id,
    { rulesVersion: 1, pilotTime },
  ]),
]);

/** "t2-05" is the fifth course of the tour's second place, and "2-05" the plain course in the same spot. */
export const courseIds = [...courseTimes.keys()];
export const isOnTour = (courseId: string): boolean => courseId.startsWith("t");

/** Counted from 0. */
export const setOf = (courseId: string): number => Number(courseId.at(-4)) - 1;
export const numberOf = (courseId: string): number => Number(courseId.slice(-2));

export function coursesIn(set: number, onTour: boolean): string[] {
  return courseIds.filter((id) => setOf(id) === set && isOnTour(id) === onTour);
}
