import { expect, test } from "vitest";
import { stepsOfLesson } from "./lesson";
import { allLessons, toyViews } from "./toys/list";

test.each(allLessons.map((lesson) => [lesson.rows.join("/"), lesson]))(
  "the lesson %s reaches the flag with no fall",
  (_, lesson) => {
    expect(stepsOfLesson(lesson).at(-1)).toMatchObject({ isFinished: true, falls: 0 });
  },
);

test.each(toyViews.filter(({ lesson, answer }) => lesson && answer).map((view) => [view.tiles, view]))(
  "the lesson of %s sets the toy off",
  (_, { lesson, tiles }) => {
    const touched = stepsOfLesson(lesson).flatMap(({ events, ground }) =>
      events.flatMap(({ kind, cell }) => (kind === "toy" ? ground.board.tiles[cell] : [])),
    );
    expect(touched).toContain(tiles);
  },
);
