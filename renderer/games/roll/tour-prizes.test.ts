import { beforeEach, expect, test } from "vitest";
import { roll } from ".";
import { memoryHost } from "../../../tests/support/saves";
import { loadSaves } from "../../engine/players/players";
import { range } from "../../engine/rules/lists";
import { nextCourse } from "./courses";
import { awards, tour } from "./saves";
import { chosenBall, noteWatched, sceneDue } from "./tour";

const finish = (...ids) =>
  awards.patch(Object.fromEntries(ids.map((id) => [id, { medal: "bronze", hasRosette: false }])));
const sixOf = (prefix) => range(6).map((index) => `${prefix}-0${index + 1}`);

beforeEach(() => loadSaves(memoryHost()));

test("Play leads to the tour's first course without a medal, whatever the plain courses have", () => {
  finish(...sixOf("1"), "t1-01", "t1-03");
  expect(nextCourse()).toBe("t1-02");
});

test("six medals in a place of the tour bring its scene once, and its ball", () => {
  finish(...sixOf("1"), ...sixOf("t1").slice(1));
  tour.patch({ ball: 0 });
  expect([sceneDue(), chosenBall()]).toEqual([undefined, null]);
  finish("t1-01");
  expect(sceneDue()).toBe(0);
  noteWatched(0);
  expect([sceneDue(), chosenBall()]).toEqual([undefined, 0]);
  tour.patch({ ball: null });
  noteWatched(0);
  expect(chosenBall()).toBeNull();
});

test("the daily keeps its plain courses until 4 January 2027, and then goes round the tour", () => {
  const { seedFor } = roll.dailies[0];
  expect(["2026-12-25", "2027-01-03", "2027-01-04"].map((date) => seedFor(date))).toEqual([
    "1-05",
    "2-02",
    "t3-03",
  ]);
  const month = range(30).map((day) => seedFor(`2027-03-${`${day + 1}`.padStart(2, "0")}`));
  expect(month.sort()).toEqual(range(5).flatMap((place) => sixOf(`t${place + 1}`)));
});
