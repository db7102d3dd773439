import { expect, test } from "vitest";
import { range } from "../../../engine/rules/lists";
import { TickRecorder } from "../../../engine/rules/tick-recorder";
import { boardOf } from "../../../levels/board/board";
import { rollRules, timeOf } from "../rules/game";
import { inputKinds, inputOf } from "../rules/tilt-input";
import { Race } from "./race";

/** Beside the lane lies a pit, along whose rail a hedgehog slides to the flag. */
const course = {
  rulesVersion: 2,
  board: boardOf(["B".repeat(22), `BP${".".repeat(18)}GB`, `B${"X".repeat(20)}B`, "B".repeat(22)]),
};

function runOf(seat, tilt, hasRails) {
  const recorder = new TickRecorder(inputKinds);
  for (const step of range(3000)) recorder.record(step === 0 ? [inputOf(tilt)] : []);
  const recorded = recorder.take();
  return {
    round: 0,
    seat,
    moves: [recorded],
    time: timeOf(rollRules.play(rollRules.start({ ...course, hasRails }), recorded)),
  };
}

function watch(runs) {
  const seats = [false, true, false].map((hasRails) => ({ hasRails }));
  const home = [];
  const race = new Race({ id: "a", round: 0, seats, courses: [course], runs }, ({ seat, tracker }) =>
    home.push([seat, timeOf(tracker.run)]),
  );
  let elapsedMs = 0;
  while (race.advance(20)) elapsedMs += 20;
  return { home, elapsedMs };
}

test("each run comes home in its own time, with its own rails, and a straggler is hurried", () => {
  const [slow, railed] = [runOf(0, { x: 1, y: 0 }, false), runOf(1, { x: 12, y: 4 }, true)];
  const { home, elapsedMs } = watch([slow, railed, { round: 0, seat: 2, moves: [] }]);
  expect(home).toEqual([
    [1, railed.time],
    [0, slow.time],
  ]);
  expect(elapsedMs).toBeLessThan(slow.time * 10 * 0.8);
});

test("a round that everyone skipped is over at once", () => {
  expect(watch([{ round: 0, seat: 0, moves: [] }])).toEqual({ home: [], elapsedMs: 0 });
});
