import { expect, test } from "vitest";
import hareRuns from "../../../assets/tour/hare-runs.json";
import appleRuns from "../../../tests/fixtures/tour-apple-runs.json";
import { courseIds, isOnTour } from "./course-times";
import { courseSetup } from "./courses";
import { keyDegrees } from "./rules/autopilot";
import { rollRules, stepsOf, timeOf } from "./rules/game";
import { lengthOf } from "./rules/ground";
import { applesTaken } from "./rules/run";
import { degreesOf } from "./rules/tilt-input";
import { toyTile } from "./rules/toybox/tiles";

// After a change to a course or to the rules, `npm run -s tour` brings the stored runs up to date.

const tour = courseIds.filter(isOnTour);

function replayed(setup, recorded) {
  let [run, steepest] = [undefined, 0];
  for (run of stepsOf(rollRules.start(setup), [recorded])) {
    const { x, y } = degreesOf(run.input);
    steepest = Math.max(steepest, lengthOf(x, y));
  }
  expect(run).toMatchObject({ isFinished: true, falls: 0 });
  expect(steepest).toBeLessThanOrEqual(keyDegrees);
  return run;
}

test.each(tour)("the Hare's stored runs finish %s in its listed time, and with all the apples", (id) => {
  const setup = courseSetup(id);
  const [fast, thorough] = [hareRuns[id], appleRuns[id]].map((recorded) => replayed(setup, recorded));
  const { length } = fast.ground.apples;
  expect(timeOf(fast)).toBe(setup.pilotTime);
  expect(applesTaken(thorough)).toBe(length);
  expect(applesTaken(fast), "apples lie off the fast line").toBeLessThan(length);
  expect(setup.medalTimes.gold).toBeGreaterThan(1.25 * setup.pilotTime);
  expect(setup.medalTimes.silver).toBeGreaterThan(setup.medalTimes.gold);
});

test("the first course has no pit", () => {
  expect(courseSetup("t1-01").board.tiles).not.toContain("X");
});

test.each([...Object.values(toyTile), "P.*P"])("%s is in three courses at least", (toy) => {
  expect(tour.filter((id) => courseSetup(id).board.tiles.match(toy)).length).toBeGreaterThanOrEqual(3);
});
