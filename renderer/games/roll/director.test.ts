import { beforeEach, expect, test } from "vitest";
import { roll } from ".";
import { mute, tableFor } from "../../../tests/support/arcade";
import { memoryHost } from "../../../tests/support/saves";
import { loadSaves } from "../../engine/players/players";
import { Random } from "../../engine/rules/random";
import { savesInUse } from "../../engine/saves/save";
import { boardOf } from "../../levels/board/board";
import { CombinedTilt } from "./combined-tilt";
import { courseSetup } from "./courses";
import { RollDirector } from "./director";
import { Ghost } from "./ghost";
import { rollRules, timeOf } from "./rules/game";
import { awards } from "./saves";
import { viewOf } from "./view/course-view";

beforeEach(() => loadSaves(memoryHost()));

const courseOf = (...rows) => ({ ...courseSetup("1-01"), board: boardOf(rows) });
const lane = courseOf("BP..O.......GB");

function sit(setup, table = tableFor(roll, rollRules)) {
  const device = { tilt: { right: 0, down: 0 }, stick: [0, 0], isGentle: false };
  const tiltInput = new CombinedTilt({
    stick: () => device.stick,
    sensor: {
      now: () => device.tilt,
      get isSettling() {
        return device.isSettling;
      },
      awaitFirstTip: () => (device.tilt = { right: 0, down: 0 }),
      yieldToHand: () => (device.tilt = { right: 0, down: 0 }),
    },
    isGentle: () => device.isGentle,
  });
  const seen = {};
  const scene = mute({
    view: viewOf(setup.board, false),
    show: (moment, ghosts) => Object.assign(seen, moment, { ghosts }),
  });
  const attempt = table.enter(setup);
  const director = new RollDirector(attempt, {
    scene,
    startRumble: () => mute(),
    tiltInput,
    clock: table.clock,
    recentre() {},
    retry() {},
  });
  const leave = director.run();
  const pass = (durationMs, hertz = 60) => {
    for (let frame = 0; frame < (durationMs * hertz) / 1000; frame++) {
      table.clock.pass(1000 / hertz);
      director.frame(1000 / hertz);
    }
  };
  return { table, device, tiltInput, seen, attempt, director, leave, pass };
}

test("30, 60 and 144 Hz give the same run", () => {
  const runs = [30, 60, 144].map((hertz) => {
    const { director, attempt, pass } = sit(
      courseOf("BBBBBBBB", "BP.....B", "BBBBBB.B", "BBBBBBGB", "BBBBBBBB"),
    );
    director.press("right");
    director.press("down");
    pass(8000, hertz);
    return { won: attempt.outcome.won, moves: attempt.log.moves, ball: attempt.state.ball };
  });
  expect(runs).toEqual([runs[0], runs[0], runs[0]]);
});

test("a run that is left goes on from the same place, after a moment to get ready", () => {
  const first = sit(lane);
  first.director.press("right");
  first.pass(900);
  first.leave();
  const second = sit(lane, first.table);
  second.pass(800);
  expect([second.director.phase.value, second.seen.run.ball]).toEqual(["resuming", first.seen.run.ball]);
  second.director.press("right");
  second.pass(5000);
  expect(roll.recordOf("1-01")).toMatchObject({
    played: 1,
    won: 1,
    best: { score: timeOf(second.attempt.state) },
  });
  expect(awards.value["1-01"]).toEqual({ medal: "gold", hasRosette: true });
});

test("a retry waits for a new tip", () => {
  const { device, director, seen, pass } = sit(lane);
  device.tilt = { right: 6, down: 0 };
  pass(500);
  expect(seen.run.steps).toBeGreaterThan(0);
  director.retry();
  pass(500);
  expect(seen.run.steps).toBe(0);
});

test("a paused run goes on only once the device is at rest", () => {
  const { device, director, attempt, pass } = sit(lane);
  director.press("right");
  pass(500);
  attempt.paused.value = device.isSettling = true;
  attempt.paused.value = false;
  pass(1500);
  expect(director.phase.value).toBe("resuming");
  device.isSettling = false;
  pass(50);
  expect(director.phase.value).toBe("rolling");
});

test("a key takes the place of the sensor, and does not add to it", () => {
  const { device, tiltInput } = sit(lane);
  device.tilt = { right: 0, down: 9 };
  tiltInput.hold(1, true);
  expect(tiltInput.read(250)).toEqual({ x: 12, y: 0 });
});

test("the ghost of the same run rolls with the ball", () => {
  const first = sit(lane);
  first.director.press("right");
  first.pass(5000);
  const { director, seen, pass } = sit(lane, first.table);
  director.raceAgainst([new Ghost(lane, first.table.replaysOf("1-01").best.moves)]);
  director.press("right");
  pass(1000);
  expect(seen.bodies[0].x).toBeGreaterThan(3);
  expect(seen.ghosts[0].bodies).toEqual(seen.bodies);
  expect(director.split.value).toEqual({ cell: 4, behind: 0 });
});

test("five minutes of a tilt that never rests save in under 100 kB", () => {
  const { device, attempt, leave, pass } = sit(courseOf("BBBBBBB", "BP..BGB", "B...BBB", "BBBBBBB"));
  const random = new Random("restless");
  pass(20);
  for (let frame = 0; frame < 300 * 60; frame++) {
    device.tilt = { right: random.between(-14, 14), down: random.between(-14, 14) };
    pass(16);
  }
  leave();
  expect(attempt.state.steps).toBeGreaterThan(299 * 120);
  expect(JSON.stringify(savesInUse().player.file(roll.formats[0]).value).length).toBeLessThan(100_000);
});

test("keys ease in over 250 ms, a stick takes their place, and Gentle scales it all", () => {
  const { device, tiltInput } = sit(lane);
  tiltInput.hold(1, true);
  expect([tiltInput.read(125).x, tiltInput.read(125).x, tiltInput.read(125).x]).toEqual([6, 12, 12]);
  device.stick = [0, 1];
  expect(tiltInput.read(16)).toEqual({ x: 0, y: 20 });
  device.isGentle = true;
  expect(tiltInput.read(16)).toEqual({ x: 0, y: 12 });
});
