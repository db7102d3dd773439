import { signal } from "@preact/signals";
import { beforeEach, expect, test, vi } from "vitest";
import { mazeMoves, mute, tableFor } from "../../../tests/support/arcade";
import { memoryHost } from "../../../tests/support/saves";
import { BoardFit } from "../../engine/drawing/board-fit";
import { loadSaves } from "../../engine/players/players";
import { right, up } from "../../engine/rules/direction";
import { campaignSetup } from "./campaign";
import { MazeDirector } from "./director";
import { maze } from "./index";
import { hintFor, mazeRules } from "./rules/game";
import { starsIn } from "./saves";

beforeEach(() => loadSaves(memoryHost()));

function sitDown(levelId) {
  const { enter, clock } = tableFor(maze, mazeRules);
  const attempt = enter(campaignSetup(levelId));
  const { board } = attempt.setup;
  const scene = mute({ view: new BoardFit(board, board, 0, false), isSliding: true });
  const steering = {
    lean: signal({ right: 0, down: 0 }),
    stance: signal("steering"),
    held: undefined,
    recentre: vi.fn(),
    yieldToHand: vi.fn(),
  };
  const retry = vi.fn();
  const hint = async () => hintFor(attempt.log.states);
  const director = new MazeDirector(attempt, { scene, sounds: mute(), steering, clock, hint, retry });
  director.run();
  const slide = (letters) => {
    for (const direction of mazeMoves(letters)) {
      director.steer(direction);
      director.arrive();
    }
  };
  return { attempt, director, steering, retry, slide };
}

test("Restart rewinds an attempt under way, and after an ending begins another", () => {
  const { attempt, director, retry, slide } = sitDown("1-01");
  slide("RL");
  director.press("restart");
  expect([attempt.state.movesUsed, retry.mock.calls.length]).toEqual([0, 0]);
  slide("RU");
  director.press("restart");
  expect([director.stars, retry.mock.calls.length]).toEqual([3, 1]);
});

test("a hint costs a star, even after a restart", async () => {
  const { director, slide } = sitDown("1-01");
  director.press("hint");
  await expect.poll(() => director.news.value).toBe("Hint: go right.");
  director.press("restart");
  slide("RU");
  expect(starsIn()).toBe(2);
});

test("a tilt during a slide is played only if it is still held", () => {
  for (const [held, moves] of [
    [up, 2],
    [undefined, 1],
  ]) {
    const { attempt, director, steering } = sitDown("1-01");
    director.steer(right);
    director.steer(up, true);
    steering.held = held;
    director.arrive();
    expect(attempt.state.movesUsed).toBe(moves);
  }
});

test("every press during a slide is played in order, a blocked one is skipped, and a win drops the rest", () => {
  const { attempt, director } = sitDown("1-04");
  for (const direction of mazeMoves("RRDLUDD")) director.steer(direction);
  for (let slides = 0; slides < 6; slides++) director.arrive();
  expect([attempt.log.moves, attempt.state.outcome]).toEqual([mazeMoves("RDLU"), "solved"]);
});

test("a pause drops the presses that were waiting", () => {
  const { attempt, director } = sitDown("1-04");
  for (const direction of mazeMoves("RDLU")) director.steer(direction);
  attempt.paused.value = true;
  director.arrive();
  attempt.paused.value = false;
  director.arrive();
  expect(attempt.log.moves).toEqual(mazeMoves("R"));
});

test.each([
  ["a key", false],
  ["a tilt", true],
])("%s that dismisses a lesson makes no move, and the next one does", (_name, isTilt) => {
  const { attempt, director } = sitDown("1-01");
  director.isTeaching.value = true;
  director.steer(right, isTilt);
  expect([director.isTeaching.value, attempt.log.moves]).toEqual([false, []]);
  director.steer(right, isTilt);
  expect(attempt.log.moves).toEqual([right]);
});

test("undo takes back the last press, even one that was still waiting", () => {
  const { attempt, director } = sitDown("1-04");
  for (const action of ["right", "down", "left", "undo"]) director.press(action);
  director.arrive();
  expect(attempt.log.moves).toEqual(mazeMoves("RD"));
});

test("neither a restart nor a pause takes a new neutral", () => {
  const { attempt, director, steering, slide } = sitDown("1-04");
  slide("R");
  director.press("restart");
  attempt.paused.value = true;
  expect(steering.recentre).not.toHaveBeenCalled();
});

test("Recentre claims no level pose while tilt does not steer", () => {
  const { director } = sitDown("1-01");
  director.press("recentre");
  expect(director.news.value).toBe("Tilt is not in use.");
});
